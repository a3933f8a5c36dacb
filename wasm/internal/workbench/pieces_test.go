package workbench

import (
	"image"
	"slices"
	"strings"
	"testing"

	"gridwalk/wasm/internal/board/canvas"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/workbench/export"
)

func (r *rig) pieceMap() scene.Map {
	player := r.Current().Player
	return player.Solution().Extras().Mapper.Map(player.Moment())
}

func (r *rig) choose(pick []int) {
	r.Current().Player.Choose(pick)
	r.wait(0)
}

func (r *rig) expectWhy(part string) {
	r.t.Helper()
	if why := r.Current().Player.State().Narration.Why.String(); !strings.Contains(why, part) {
		r.t.Fatalf("%q lacks %q", why, part)
	}
}

const smallBoard = "####\n####\n####\n"

func TestLeapersAreCombinedOnTheMapOrByTheirLetters(t *testing.T) {
	r := with(t, "leaper", smallBoard)
	entry := func(m, n int) scene.MapEntry { return r.pieceMap().Rows[m].Entries[n-1] }
	r.choose(entry(0, 2).Pick)
	r.expectWhy("4 islands")
	r.choose(entry(1, 1).Combined)
	r.expectWhy("piece FD the board falls into 2 islands")
	if !entry(0, 2).Chosen || !entry(1, 1).Chosen || entry(0, 1).Chosen {
		t.Error("the map does not show the piece")
	}
	r.choose(entry(0, 2).Combined)
	if r.pieceMap().Text != "F" || entry(1, 1).Combined != nil {
		t.Errorf("the piece is %s, or its last leaper can be taken out", r.pieceMap().Text)
	}
	pick, _ := r.Current().Player.Solution().Extras().Mapper.ParsePick(scene.Moment{}, "WAD")
	r.choose(pick)
	r.expectWhy("piece WDA the board is one island")
}

func TestAStartIsDraggedInEitherViewAndTravelsInLinks(t *testing.T) {
	r := with(t, "leaper", smallBoard)
	corner := r.grid().Bounds().Min
	r.choose([]int{1, 1, 0, 2})
	drawn, _ := canvasContent{r.Current()}.Start()
	r.drag(canvas.LeftButton, r.at(drawn.X, drawn.Y), r.at(corner.X-1, corner.Y), r.at(corner.X+3, corner.Y))
	r.expectBoard("1111 1111 1111")
	r.expectWhy("From (4, 1)")
	r.choose(r.pieceMap().Views[1].Pick)
	from, _ := canvasContent{r.Current()}.Start()
	r.drag(canvas.LeftButton, r.at(from.X, from.Y), r.at(corner.X-1, corner.Y), r.at(corner.X, corner.Y))
	r.expectBoard("1111 1111 1111")
	r.expectWhy("reaches 6 of the 12 squares, in at most 2 jumps")

	received := start(t, r.link(export.ShareOptions{WithPick: true}))
	if got, want := received.Current().Player.Pick(), []int{2, 1, 1, 0, 2, corner.X, corner.Y}; !slices.Equal(got, want) {
		t.Fatalf("the link picks %v, want %v", got, want)
	}
	received.Current().Canvas.Cursor.GoTo(corner.Add(image.Pt(1, 0)))
	received.keys("m")
	if now, _ := (canvasContent{received.Current()}).Start(); now != corner.Add(image.Pt(1, 0)) {
		t.Errorf("the start is %v", now)
	}
}

func TestAChessBoardKeepsItsFilesAndRanks(t *testing.T) {
	for _, input := range []string{"3/3/3/3 w - - 0 1", "a1 b1 c1 a4 c4"} {
		r := with(t, "leaper", input)
		r.drag(canvas.RightButton, r.at(2, 4))
		for _, r := range []*rig{r.anotherTab(r.here()), start(t, r.link(export.ShareOptions{}))} {
			r.Current().Canvas.Cursor.GoTo(image.Pt(3, 1))
			if got := r.Current().Canvas.Cursor.CellName().String(); got != "c4 (x 3, y 1)" || !strings.Contains(r.frame(), ">c</text>") {
				t.Errorf("%s: the cursor is on %s", input, got)
			}
		}
	}
	if frame := with(t, "leaper", smallBoard).frame(); strings.Contains(frame, ">c</text>") {
		t.Error("a picture has files")
	}
}

func TestLettersWorkWhereverTheFocusIs(t *testing.T) {
	r := with(t, "leaper", smallBoard)
	r.choose(r.pieceMap().Views[1].Pick)
	r.HandlePointer(canvas.Pointer{Phase: canvas.Move, At: r.at(4, 3)})
	r.HandleKey(Key{Name: "m"})
	r.wait(0)
	r.expectWhy("From (4, 3)")
}

func TestAVerdictNamesSquaresAsTheRulersDo(t *testing.T) {
	r := with(t, "leaper", "3/3/3 w - - 0 1")
	r.Current().Quiz.Give("1 2")
	r.wait(0)
	if got := r.Current().Quiz.Verdict().Summary.String(); !strings.HasSuffix(got, "from square b2 to a3.") {
		t.Error(got)
	}
}
