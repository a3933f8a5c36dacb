package workbench

import (
	"slices"
)

// Tab is a page of the side panel.
type Tab int

// The tabs.
const (
	ResultTab Tab = iota
	TextTab
	CheckTab
	SettingsTab
	// ProgramTab is "Test my program", which takes the whole panel's place.
	ProgramTab
)

// Tabs returns the tabs that the puzzle has a use for, in their order.
func (s *PuzzleState) Tabs() []Tab {
	tabs := []Tab{ResultTab}
	if s.Puzzle.Spec.Settings != nil {
		tabs = append(tabs, SettingsTab)
	}
	tabs = append(tabs, TextTab)
	if s.Puzzle.IsContest {
		tabs = append(tabs, CheckTab)
	}
	return tabs
}

// Panel is the side panel, which all the puzzles share.
type Panel struct {
	// Caret, if set, is where the Text tab should put its caret. The page clears it
	// once it has.
	Caret *Caret

	tab, stored Tab
	session     Session
}

// The session has this key while the program pane is open, so that it outlasts a reload.
const programPaneKey = "program-pane"

func newPanel(session Session) *Panel {
	p := &Panel{session: session}
	if session.Get(programPaneKey) != "" {
		p.tab, p.stored = ProgramTab, ProgramTab
	}
	return p
}

// Tab returns the tab on show.
func (p *Panel) Tab() Tab { return p.tab }

// Show turns to a tab.
func (p *Panel) Show(tab Tab) { p.tab = tab }

// update leaves a tab that the puzzle on show lacks.
func (p *Panel) update(tabs []Tab) {
	if p.tab != ProgramTab && !slices.Contains(tabs, p.tab) {
		p.tab = ResultTab
	}
	if p.tab != p.stored {
		p.stored = p.tab
		// If the session refuses, a reload only closes the pane.
		_ = p.session.Set(programPaneKey, map[Tab]string{ProgramTab: "1"}[p.tab])
	}
}

// ShowText opens the Text tab with its caret at a place. Line 0 is the end.
func (p *Panel) ShowText(line, column int) { p.tab, p.Caret = TextTab, &Caret{line, column} }

// Caret is a place in a text, counted from 1.
type Caret struct{ Line, Column int }
