package pane

import (
	"bytes"
	"maps"
	"reflect"
	"strings"

	"gridwalk/solver/problem"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/store/drafts"
)

// Form is the statement of the user's own problem, as the tester uses it.
type Form interface {
	// Statement returns it as it has been typed.
	Statement() problem.Statement
	// Busy reports whether the board has yet to follow that.
	Busy() bool
	// AdoptShape replaces a shape that was inferred.
	AdoptShape(shape string)
	// Strokes counts the changes that the user has made to the input on the board.
	Strokes() int
}

// Page is what the pane shows of the user's own problem.
type Page int

// The pages, in the order of their tabs.
const (
	SamplesPage Page = iota
	YourProgram
	TrustedProgram
	ShapePage
	InputPage
	CheckerProgram
	ValidatorProgram
)

var roles = map[Page]worker.Role{ValidatorProgram: worker.Validator, CheckerProgram: worker.Checker, TrustedProgram: worker.Trusted, YourProgram: worker.Yours}

// ExampleID is that of the worked example, whose programs are starters.
const ExampleID = "example"

// Own is the programs of the user's own problem, which change with the problem on show.
// A nil Own does nothing.
type Own struct {
	state      *State
	form       Form
	repository *drafts.Repository

	id      string
	codes   map[worker.Role]*Code
	shown   Page
	strokes int
	// awaited counts the programs whose files are being read.
	awaited int
}

// Shown returns the page on show.
func (o *Own) Shown() Page { return o.shown }

// Show turns to a page.
func (o *Own) Show(page Page) {
	if o != nil {
		o.shown = page
		o.state.Classes.Hide()
	}
}

// ShowProgram turns to the page of a role.
func (o *Own) ShowProgram(role worker.Role) {
	for page, other := range roles {
		if other == role {
			o.Show(page)
		}
	}
}

// Pages lists those that have a tab. The rarer ones have it only while they are in use.
func (o *Own) Pages() []Page {
	var pages []Page
	for page := range ValidatorProgram + 1 {
		isRare := page == ValidatorProgram || page == CheckerProgram
		if !isRare || page == o.shown || o.Has(page) {
			pages = append(pages, page)
		}
	}
	return pages
}

// Has reports whether a page has a program.
func (o *Own) Has(page Page) bool {
	code := o.codeOf(page)
	return code != nil && code.Current() != nil && strings.TrimSpace(code.Current().Source.Text) != ""
}

func (o *Own) codeOf(page Page) *Code {
	if role, isProgram := roles[page]; isProgram {
		return o.codes[role]
	}
	return nil
}

// Expect holds tests back while a file is being read. It returns what takes that for a page's program.
func (o *Own) Expect(page Page) (take func([]File)) {
	o.awaited++
	o.state.Trial.forget()
	return func(files []File) {
		o.awaited = max(o.awaited-1, 0)
		if len(files) > 0 && o.Take(page, files[0]) {
			o.TestIfBrought()
		}
	}
}

// ExpectNothing lets tests run again, when the expected files will not be taken after all.
func (o *Own) ExpectNothing() { o.awaited = 0 }

// TestIfBrought tests the user's program if that is a file, as it was when it was opened.
func (o *Own) TestIfBrought() {
	if d := o.state.Code.Current(); d != nil && d.asOpened {
		o.state.Test()
	}
}

// Take makes a file or a paste the program of a page, or says why it cannot.
func (o *Own) Take(page Page, file File) bool {
	source, ok := o.state.read(file)
	if !ok {
		return false
	}
	o.follow()
	o.codeOf(page).take(file.Name[strings.LastIndex(file.Name, "/")+1:], source)
	o.Show(page)
	return true
}

// StartOver turns to a problem that has just been made. What the user has brought
// ahead of its samples was meant for it, and moves along.
func (o *Own) StartOver() {
	before, wasExample := o.codes, o.id == ExampleID
	o.follow()
	for role, code := range before {
		d := code.Current()
		if code != o.codes[role] && d != nil && (d.pasted != "" || d.asOpened) && (wasExample || !d.tested) {
			d.tested = false
			o.codes[role].save(d)
			o.codes[role].show(d)
		}
	}
}

func (o *Own) follow() {
	if id := o.form.Statement().ID; id != o.id {
		o.turnTo(id)
	}
}

func (o *Own) turnTo(id string) {
	s := o.state
	o.id, o.codes, o.strokes = id, map[worker.Role]*Code{}, o.form.Strokes()
	for _, role := range roles {
		name := strings.TrimSuffix(problem.Kind.Info().Name+"-"+id+"-"+string(role), "-")
		o.codes[role] = &Code{puzzle: name, repository: o.repository, notices: s.notices}
	}
	s.Code, s.Trial.earlier = o.codes[worker.Yours], nil
	if s.Classes != nil && s.Classes.current != nil {
		s.Classes.current.stop()
	}
	s.Classes = &Classes{puzzle: s.Code.puzzle, own: o, judge: s.Trial.judge, repository: o.repository, notices: s.notices}
}

// update follows the problem, and runs the programs again after each stroke.
func (o *Own) update() {
	if o == nil {
		return
	}
	o.follow()
	for _, code := range o.codes {
		code.resume()
	}
	s := o.state
	if strokes := o.form.Strokes(); strokes != o.strokes {
		o.strokes = strokes
		isBusy := s.Trial.Searching() || s.Watcher.active || s.awaited != nil || s.Classes.current != nil && s.Classes.current.Running()
		if !isBusy && o.Has(YourProgram) && !s.Classes.Shown() {
			s.RunOnBoard()
		}
	}
}

func (o *Own) isLoading() bool {
	if o == nil {
		return false
	}
	for _, code := range o.codes {
		if code.isLoading() {
			return true
		}
	}
	return o.awaited > 0 || o.form.Busy()
}

func (o *Own) beginTrial() {
	if o == nil {
		return
	}
	for _, code := range o.codes {
		if code.Current() != nil {
			code.followText()
			code.Current().tested = true
		}
	}
}

// lacksProgram says so, if there is nothing to test.
func (o *Own) lacksProgram() bool {
	if o == nil || o.Has(YourProgram) {
		return false
	}
	o.Show(YourProgram)
	o.state.notices.Fail(puzzle.Msg("there is no program yet; paste yours, or open its file"))
	return true
}

func (o *Own) request(purpose Purpose) *worker.Own {
	if o == nil {
		return nil
	}
	own := &worker.Own{Statement: o.form.Statement().Filled(), Programs: map[worker.Role]program.Source{}, Drawn: purpose == OneBoard}
	for page, role := range roles {
		if role != worker.Yours && o.Has(page) {
			own.Programs[role] = o.codes[role].Current().Source
		}
	}
	return own
}

// differsFrom reports whether the problem has changed since a request.
func (o *Own) differsFrom(then *worker.Own) bool {
	if o == nil || then == nil {
		return false
	}
	now, before := o.request(Search), then.Statement
	if !before.ByHand {
		before.Shape = now.Statement.Shape // which the test itself may have corrected
	}
	return !reflect.DeepEqual(now.Statement, before) || !maps.Equal(now.Programs, then.Programs)
}

func (o *Own) adoptShape(result *Result) {
	if o == nil || result.Purpose != Search || result.Outcome == nil || result.Outcome.Own == nil || o.differsFrom(result.Own) {
		return
	}
	if shape := result.Outcome.Own.Shape; shape != "" {
		o.form.AdoptShape(shape)
	}
}

// RunOnShow returns the run of the result, if its input is the one on the board.
func (o *Own) RunOnShow() *worker.Sample {
	s := o.state
	if result := s.Result(); result != nil && result.Outcome != nil && result.Outcome.Sample != nil && bytes.Equal(result.Outcome.Sample.Board, s.canvas.Packed()) {
		return result.Outcome.Sample
	}
	return nil
}
