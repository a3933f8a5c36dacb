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

// keepTo leaves a tab that the puzzle on show lacks.
func (p *Panel) keepTo(tabs []Tab) {
	if p.Tab != ProgramTab && !slices.Contains(tabs, p.Tab) {
		p.Tab = ResultTab
	}
}

// Panel is the side panel, which all the puzzles share.
type Panel struct {
	Tab Tab
	// Caret, if set, is where the Text tab should put its caret. The page clears it
	// once it has.
	Caret *Caret
}

// ShowText opens the Text tab with its caret at a place. Line 0 is the end.
func (p *Panel) ShowText(line, column int) { p.Tab, p.Caret = TextTab, &Caret{line, column} }

// Caret is a place in a text, counted from 1.
type Caret struct{ Line, Column int }
