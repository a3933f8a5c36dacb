package workbench

import (
	"encoding/json"

	"gridwalk/wasm/internal/board/document"
	"gridwalk/wasm/internal/board/quiz"
)

// The version of what a tabMemory stores. docs/formats.md describes it.
const tabMemoryVersion = 1

// A tabMemory keeps through a reload what no draft holds: text that is being mended,
// and the answers to boards. If the session refuses, they last only as long as the page.
type tabMemory struct {
	session  Session
	panel    *Panel
	progress map[string]quiz.Progress // by the identity of a board
	texts    map[*PuzzleState]savedText
}

type savedProgress struct {
	Version int `json:"version"`
	quiz.Progress
}

type savedText struct {
	Version  int    `json:"version"`
	Board    string `json:"board,omitempty"` // the identity of the board that it was typed over
	Typed    string `json:"typed,omitempty"`
	Another  bool   `json:"another,omitempty"`
	Name     string `json:"name,omitempty"`
	SetAside string `json:"setAside,omitempty"`
}

func newTabMemory(session Session, panel *Panel) *tabMemory {
	return &tabMemory{session: session, panel: panel, progress: map[string]quiz.Progress{}, texts: map[*PuzzleState]savedText{}}
}

// load leaves a value as it is, unless the session has a sound one.
func (m *tabMemory) load(key string, value any) {
	_ = json.Unmarshal([]byte(m.session.Get(key)), value)
}

func (m *tabMemory) store(key string, value any) {
	text, _ := json.Marshal(value) // our own plain structs always encode
	if err := m.session.Set(key, string(text)); err != nil {
		_ = m.session.Set(key, "") // an older value must not come back
	}
}

// Progress implements quiz.Memory.
func (m *tabMemory) Progress(board string) quiz.Progress {
	if _, known := m.progress[board]; !known {
		var saved savedProgress
		m.load("answer:"+board, &saved)
		m.progress[board] = saved.Progress
	}
	return m.progress[board]
}

// SetProgress implements quiz.Memory.
func (m *tabMemory) SetProgress(board string, progress quiz.Progress) {
	if m.progress[board] != progress {
		m.progress[board] = progress
		m.store("answer:"+board, savedProgress{tabMemoryVersion, progress})
	}
}

// keepText brings back a puzzle's text once it has a board, and from then on stores it.
func (m *tabMemory) keepText(s *PuzzleState) {
	d, key := s.Document(), "text:"+s.Puzzle.Info.Name
	if d == nil {
		return
	}
	if _, restored := m.texts[s]; !restored {
		saved := savedText{Version: tabMemoryVersion}
		m.load(key, &saved)
		m.texts[s] = saved
		m.restoreText(s, saved)
	}
	now := savedText{Version: tabMemoryVersion, SetAside: s.Text.SetAside()}
	if typed := s.Text.Unread(); typed != nil {
		now.Board, now.Typed, now.Another, now.Name = d.Identity(), typed.Content, typed.Another, typed.Name
	}
	if now != m.texts[s] {
		m.texts[s] = now
		m.store(key, now)
	}
}

func (m *tabMemory) restoreText(s *PuzzleState, saved savedText) {
	if saved.SetAside != "" {
		s.Text.PutAside(saved.SetAside)
	}
	switch {
	case saved.Typed == "":
	case saved.Board == s.Document().Identity():
		s.Text.Put(document.Typed{Content: saved.Typed, Another: saved.Another, Name: saved.Name})
		m.panel.Show(TextTab)
	default:
		s.Text.PutAside(saved.Typed)
	}
}
