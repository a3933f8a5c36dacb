package custom

import (
	"cmp"
	"context"
	"strings"

	"gridwalk/solver/internal/text"
	"gridwalk/solver/judge/source"
	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
)

// Tool runs a checker or a validator once. It says its exit status, which is -1 if
// it had to be stopped.
type Tool func(ctx context.Context, call ToolCall) (status int, said string, err error)

// ToolCall is what a Tool is given.
type ToolCall struct {
	Args  []string
	Input []byte
	// Files are put into its folder first. A name that ends in a slash makes a folder.
	Files []source.File
	// Message names a file in which it may say more than on its standard error.
	Message string
}

// The exit statuses of the ICPC's convention.
const (
	icpcAccepts = 42
	icpcRejects = 43
)

type checker struct {
	tool Tool
	icpc bool // or else it follows testlib
}

func (c *checker) check(ctx context.Context, input, output, answer []byte) (accepted bool, said string, err error) {
	call := ToolCall{Args: []string{"input", "output", "answer"}, Files: []source.File{{Name: "input", Data: input}, {Name: "answer", Data: answer}}}
	if c.icpc {
		call.Args, call.Input, call.Message = []string{"input", "answer", "feedback/"}, output, "feedback/judgemessage.txt"
		call.Files = append(call.Files, source.File{Name: "feedback/"})
	} else {
		call.Files = append(call.Files, source.File{Name: "output", Data: output})
	}
	status, said, err := c.tool(ctx, call)
	said = text.Printable(strings.Join(strings.Fields(said), " "), 300)
	switch {
	case err != nil:
		return false, "", err
	case c.icpc && status == icpcAccepts, !c.icpc && status == 0:
		return true, said, nil
	case c.icpc && status == icpcRejects, !c.icpc && (status == 1 || status == 2):
		return false, cmp.Or(said, "–"), nil
	}
	return false, "", &problem.Fault{Cause: puzzle.Msg("the checker itself failed, with status {0}: {1}", status, said)}
}

// tryTools learns the checker's convention from how it takes a sample's own answer, and
// leaves out a validator that refuses a sample, as one does that needs arguments.
func (p *Problem) tryTools(ctx context.Context) error {
	if len(p.setup.Samples) == 0 && p.setup.Checker != nil {
		return &problem.Fault{Cause: puzzle.Msg("there is no sample yet")}
	}
	if p.setup.Checker != nil {
		sample := p.sample(0)
		for _, icpc := range []bool{true, false} {
			c := &checker{p.setup.Checker, icpc}
			if accepted, _, _ := c.check(ctx, sample.Text(), sample.answer, sample.answer); accepted && p.checker == nil {
				p.checker = c
			}
		}
		if p.checker == nil {
			return cmp.Or[error](ctx.Err(), &problem.Fault{Source: sample.source, Cause: puzzle.Msg("the checker does not accept this sample's own answer, by the ICPC's convention (status 42) or by testlib's (status 0)")})
		}
	}
	for _, validator := range p.setup.Validators {
		usable := true
		for i := range p.setup.Samples {
			legal, _, err := isLegal(ctx, validator, p.sample(i))
			if err != nil {
				return err
			}
			usable = usable && legal
		}
		if usable {
			p.validators = append(p.validators, validator)
		} else {
			p.notes = append(p.notes, puzzle.Msg("A validator of the package is not used, since it refuses a sample."))
		}
	}
	return nil
}

func isLegal(ctx context.Context, validator Tool, in *input) (legal bool, said string, err error) {
	status, said, err := validator(ctx, ToolCall{Input: in.Text()})
	return status == icpcAccepts, said, err
}

func (p *Problem) validate(ctx context.Context, in *input) error {
	for _, validator := range p.validators {
		legal, said, err := isLegal(ctx, validator, in)
		if err != nil {
			return err
		}
		if p.refused.add(!legal); !legal {
			return &Refused{puzzle.Msg("The problem's validator refuses this input: {0}", lastLine(said))}
		}
	}
	return nil
}
