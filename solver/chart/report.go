package chart

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"gridwalk/solver/chart/internal/pattern"
	"gridwalk/solver/puzzle"
)

// Metres returns a length of floss for people to read.
func Metres(cm float64) puzzle.Message {
	return puzzle.Msg("{0} m", strconv.FormatFloat(cm/100, 'f', 1, 64))
}

// Comparison sets the whole crosses of a plan beside the Danish method and the fewest threads possible.
func Comparison(u Usage) []puzzle.Message {
	return []puzzle.Message{
		puzzle.Msg("{0} {0|thread|threads}, where the Danish method, row by row, takes {1}. No plan can take fewer than {2}.", u.Threads, u.Danish.Threads, u.FewestThreads),
		puzzle.Msg("{0} of floss, against {1}. The saving lies in threads to start and finish, hardly in floss.", Metres(u.FlossCM), Metres(u.Danish.FlossCM)),
		puzzle.Msg("{0} {0|instruction|instructions}, against {1}.", u.Instructions, u.Danish.Instructions),
		puzzle.Msg("At most {0} half {0|cross waits|crosses wait} at a time, against {1}.", u.MostWaiting, u.Danish.MostWaiting),
		puzzle.Msg("{0}% of the steps on the back are vertical, against {1}%.", u.VerticalPercent(), u.Danish.VerticalPercent()),
	}
}

// StageName names the stitches of a stage.
func StageName(stage Stage) puzzle.Message {
	return [...]puzzle.Message{
		Crosses: puzzle.Msg("Crosses"), PartStitches: puzzle.Msg("Part stitches"), Backstitches: puzzle.Msg("Backstitch"),
		Knots: puzzle.Msg("Knots"), Beads: puzzle.Msg("Beads"),
	}[stage]
}

// Needle says what to thread for a part.
func (c Chart) Needle(part Part) puzzle.Message {
	if part.Stage == Beads {
		return puzzle.Msg("1 strand in the cloth's colour")
	}
	flosses := c.Floss(part.Colour).Parts(part.Stage)
	if len(flosses) == 1 {
		return puzzle.Msg("{0} {0|strand|strands}", flosses[0].Strands)
	}
	var blend puzzle.Message
	for i, floss := range flosses {
		next := puzzle.Msg("{0} {0|strand|strands} of {1}", floss.Strands, floss.Label())
		if i > 0 {
			next = puzzle.Msg("{0} + {1}", blend, next)
		}
		blend = next
	}
	return blend
}

// ClothMarginCM is the bare cloth to leave on each side, for a hoop and a frame.
const ClothMarginCM = 7.5

// A Fact is something to know before the first stitch.
type Fact struct{ Label, Value puzzle.Message }

// Facts returns the finished size, the cloth to cut and the centre.
func (c Chart) Facts() []Fact {
	width, height := c.Settings.SizeCM(c.Size())
	measures := func(margin float64, decimals int) puzzle.Message {
		text := func(cm float64) string { return strconv.FormatFloat(cm+2*margin, 'f', decimals, 64) }
		return puzzle.Msg("{0} cm wide, {1} cm high", text(width), text(height))
	}
	half := func(cells int) string { return pattern.Decimal(float64(cells) / 2) }
	return []Fact{
		{puzzle.Msg("Finished size"), measures(0, 1)},
		{puzzle.Msg("Cloth to cut"), puzzle.Msg("{0}, {1}-count", measures(ClothMarginCM, 0), pattern.Decimal(c.Settings.Count))},
		{puzzle.Msg("Centre"), puzzle.Msg("row {0}, column {1}", half(c.Size().Y), half(c.Size().X))},
	}
}

// A report is text in one language.
type report struct {
	bytes.Buffer
	catalog map[string]string
}

func (r *report) say(m puzzle.Message) string { return m.Translate(r.catalog) }

func (r *report) lines(messages ...puzzle.Message) {
	for _, m := range messages {
		r.WriteString(r.say(m))
		r.WriteByte('\n')
	}
}

// table writes rows of figures, aligned to the right, and then each row's last cell as
// its name. It writes nothing if there is only the row of heads.
func (r *report) table(rows [][]any) {
	if len(rows) < 2 {
		return
	}
	table := tabwriter.NewWriter(r, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		for _, cell := range row[:len(row)-1] {
			fmt.Fprint(table, r.say(puzzle.Msg("{0}", cell)), "\t")
		}
		fmt.Fprintln(table, "  "+r.say(puzzle.Msg("{0}", row[len(row)-1])))
	}
	_ = table.Flush() // a Buffer never fails
	r.WriteByte('\n')
}

func (c Chart) newReport(catalog map[string]string) *report {
	r := &report{catalog: catalog}
	r.lines(c.Settings.Describe())
	for _, fact := range c.Facts() {
		r.lines(puzzle.Msg("{0}: {1}", fact.Label, fact.Value))
	}
	return r
}

// FlossList returns what to buy, what each part takes, and how that compares. It is
// translated by the catalog, which may be nil.
func (c Chart) FlossList(plan Plan, catalog map[string]string) []byte {
	r := c.newReport(catalog)
	r.WriteByte('\n')
	supplies := [][]any{{puzzle.Msg("To buy"), puzzle.Msg("Floss"), puzzle.Msg("Colour")}}
	for _, s := range c.Supplies(plan) {
		var length puzzle.Message
		if s.Beads == 0 {
			length = Metres(s.CM)
		}
		supplies = append(supplies, []any{s.Amount(), length, symbolsOf(s.Colours) + " " + s.Floss.Label()})
	}
	r.table(supplies)

	crossRow := func(u Usage, name any) []any {
		return []any{u.Crosses, u.Threads, u.Danish.Threads, u.FewestThreads, Metres(u.FlossCM), name}
	}
	crosses := [][]any{{puzzle.Msg("Crosses"), puzzle.Msg("Threads"), puzzle.Msg("Danish"), puzzle.Msg("Fewest"), puzzle.Msg("Floss"), puzzle.Msg("Colour")}}
	others := [][]any{{puzzle.Msg("Stitches"), puzzle.Msg("Threads"), puzzle.Msg("Floss"), puzzle.Msg("Colour")}}
	for _, part := range plan.Parts {
		if part.Stage == Crosses {
			crosses = append(crosses, crossRow(part.Usage, c.nameOf(part.Part)))
		} else {
			others = append(others, []any{part.Usage.Stitches, part.Threads, Metres(part.FlossCM), c.nameOf(part.Part)})
		}
	}
	r.table(others)
	r.table(append(crosses, crossRow(plan.Total(), puzzle.Msg("Total"))))
	r.lines(Comparison(plan.Total())...)
	return r.Bytes()
}

func symbolsOf(colours []int) string {
	var symbols []string
	for _, colour := range colours {
		symbols = append(symbols, Symbol(colour))
	}
	return strings.Join(symbols, " ")
}

// PartName names a part by its floss and, unless it is whole crosses, its stage.
func (c Chart) PartName(part Part) puzzle.Message {
	label := puzzle.Message{Text: c.Floss(part.Colour).Label()}
	if part.Stage == Crosses {
		return label
	}
	return puzzle.Msg("{0} · {1}", StageName(part.Stage), label)
}

func (c Chart) nameOf(part Part) puzzle.Message {
	return puzzle.Msg("{0} {1}", Symbol(part.Colour), c.PartName(part))
}

// InstructionList returns every instruction of a plan, part by part and thread by
// thread. It is translated by the catalog, which may be nil.
func (c Chart) InstructionList(plan Plan, catalog map[string]string) []byte {
	r := c.newReport(catalog)
	r.lines(puzzle.Msg("Rows and columns number the holes, from 0 at the top left."))
	for _, part := range plan.Parts {
		r.lines(puzzle.Message{}, puzzle.Msg("{0}: {1}", c.nameOf(part.Part), c.Needle(part.Part)))
		number := 0
		for thread := range part.Len() {
			r.WriteString("\n  ")
			r.lines(puzzle.Msg("Thread {0} of {1}", thread+1, part.Len()))
			for _, in := range part.Instructions(thread, c.Stitches) {
				number++
				fmt.Fprintf(r, "  %4d. %s. %s\n", number, r.say(in.Sentence()), strings.TrimSpace(r.say(in.Place())+" "+r.say(in.Holes())))
			}
		}
	}
	return r.Bytes()
}
