package ui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"gridwalk/wasm/internal/programs/pane"
	"gridwalk/wasm/internal/programs/program"
	"gridwalk/wasm/internal/programs/worker"
	"gridwalk/wasm/internal/store/drafts"
	"gridwalk/wasm/internal/workbench"
	"gridwalk/wasm/internal/workbench/picker"
)

// These two are promised to people's scripts.
const (
	programFileID    = "program"
	programVerdictID = "program-verdict"
)

const (
	programTitleID = "program-title"
	classFolderID  = "class-folder"
)

const (
	codeIcon   = "M8.5 7L3.5 12l5 5M15.5 7l5 5-5 5"
	peopleIcon = "M6 8.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 19a6 5 0 0 1 12 0M15 5.7a3 3 0 0 1 0 5.6M17.5 14.5A6 5 0 0 1 21 19"
)

// The programPane takes the panel's place for "Test my program". It is in the page
// at all times, for the sake of the editor in it and of scripts.
type programPane struct {
	app.Compo
	Env
	Programs *workbench.Programs
	Tester   *pane.Tester
	State    *pane.State // nil for a puzzle with no judge
	Backups  *picker.Backups

	shownResult *pane.Result
	// offering is the result whose input the user has said is not allowed.
	offering *pane.Result
}

func (e Env) programPane(bench *workbench.Workbench) app.UI {
	return &programPane{Env: e, Programs: bench.Programs, Tester: bench.Programs.Tester, State: bench.Programs.State(), Backups: bench.Backups}
}

// listenForPrograms empties the verdict without waiting for a render, or a script
// could take the last program's for that of the file it has just chosen.
func (e Env) listenForPrograms(bench *workbench.Workbench) {
	listen := func(id string, expect func() func([]pane.File)) {
		e.page.OnFiles(id, bench, func() func([]pane.File) {
			e.page.Call(programVerdictID, "setAttribute", "data-verdict", "")
			return expect()
		})
	}
	listen(programFileID, bench.Programs.Expect)
	listen(classFolderID, bench.Programs.Expect)
	listen(samplesFileID, bench.Programs.Own.ExpectSamples)
	for page, id := range helperFileIDs {
		listen(id, func() func([]pane.File) { return bench.Programs.Own.ExpectProgram(page) })
	}
}

func (p *programPane) open() bool { return p.Programs.IsOpen() && p.State != nil }

func (p *programPane) OnUpdate(ctx app.Context) {
	p.Tester.Editor.SetLabel(p.T("Your program. Press Escape and then Tab to leave the editor."))
	if p.open() && p.State.Result() != p.shownResult {
		p.shownResult = p.State.Result()
		ctx.Defer(func(app.Context) { p.page.Set("program-report", "scrollTop", 0) })
	}
}

func (p *programPane) Render() app.UI {
	usable := p.open() && p.Tester.Lack().IsZero()
	editing := usable && !p.State.Classes.Shown()
	var files, waiting, actions, report, class app.UI = app.Div(), app.Div(), app.Div(), emptyVerdict(), app.Div()
	var tabs, form app.UI = app.Div(), app.Div()
	isOwn, title := p.open() && p.State.Own != nil, p.T("Test my program")
	showsForm := editing && p.State.Editing() == nil
	if isOwn {
		tabs, title = p.problemTabs(p.Programs.Own), p.boardName(p.Programs.Own.Puzzle.Editor)
	}
	switch {
	case showsForm:
		files, form, actions, report = p.problemCommands(p.Programs.Own), &problemForm{Env: p.Env, Own: p.Programs.Own}, p.actions(), p.report()
	case editing:
		files, waiting, actions, report = p.files(), p.editorPlaceholder(), p.actions(), p.report()
	case usable:
		files, class = app.Div().Body(app.Div().Hidden(true), p.openFiles(), p.openFolder()), &classTable{Env: p.Env, State: p.State}
	case p.open():
		class = app.P().ID("program-lack").Class("warning").Text(p.Say(p.Tester.Lack()))
	}
	var watch app.UI = app.Div()
	watching := editing && p.State.Watcher.Active()
	if watching {
		watch = &watchPanel{Env: p.Env, Watching: p.Programs.Watching()}
	}
	return app.Section().Class("program", when(isOwn, "own")).Aria("labelledby", programTitleID).Hidden(!p.open()).Body(
		app.Div().Class("program-top").Body(
			app.H2().ID(programTitleID).TabIndex(-1).Text(title),
			app.Div().Class("program-files").Hidden(!usable).Body(files),
			iconButton(closeIcon, p.T("Close"), p.close).ID("close-program").Hidden(isOwn),
		),
		app.Div().Class("problem-tabs").Hidden(!isOwn || !editing).Body(tabs),
		app.Div().Class("problem-form").Hidden(!showsForm).Body(form),
		app.Div().Class("program-code").Hidden(!editing || showsForm).Body(
			app.Div().ID(pane.EditorID).Hidden(!p.Tester.Editor.Ready()),
			waiting,
		),
		app.Div().Class("program-actions").Hidden(!editing).Body(actions),
		app.Div().ID("program-report").Hidden(!editing || watching).Body(report),
		app.Div().ID("watch-panel").Hidden(!watching).Body(watch),
		app.Input().ID(programFileID).Type("file").Multiple(true).Hidden(true),
		app.Input().ID(classFolderID).Type("file").Attr("webkitdirectory", "").Hidden(true),
		app.Input().ID(samplesFileID).Type("file").Multiple(true).Hidden(true),
		app.Input().ID(referenceFileID).Type("file").Hidden(true),
		app.Input().ID(checkerFileID).Type("file").Hidden(true),
		app.Input().ID(validatorFileID).Type("file").Hidden(true),
		app.Div().Class("program-class").Hidden(editing).Body(class),
	)
}

func (p *programPane) close() {
	p.Programs.Close()
	p.focusAfterRender("tab-result")
}

func (p *programPane) files() app.UI {
	code := p.State.Editing()
	current := code.Current()
	if current == nil {
		return app.Div()
	}
	language, offered := current.Source.Language, program.Languages
	if !slices.Contains(offered, language) {
		offered = append([]program.Language{language}, offered...)
	}
	return app.Div().Body(
		app.Div().Class("segments").Role("group").Aria("label", p.T("Programming language")).Body(each(offered, func(_ int, l program.Language) app.UI {
			return button("quiet", func() {
				if l != language {
					code.SetLanguage(l)
				}
			}).DataSet("language", string(l)).Aria("pressed", l == language).Text(l.Name())
		})...),
		p.openFiles(),
		p.openFolder().Hidden(code != p.State.Code),
		iconButton(plusIcon, p.T("New program"), func() { code.Start(language) }).ID("new-program"),
		iconButton(trashIcon, p.T("Delete this program"), code.Delete).ID("delete-program").Disabled(current.Status() == drafts.NoDraft),
	)
}

func (p *programPane) openFiles() app.UI {
	if own := p.State.Own; own != nil && helperFileIDs[own.Shown()] != "" && !p.State.Classes.Shown() {
		return iconButton(folderIcon, p.T("Open a program"), func() { p.page.Call(helperFileIDs[own.Shown()], "click") }).ID("open-program")
	}
	return iconButton(folderIcon, p.T("Open a program, or a class's zip or files"), func() { p.page.Call(programFileID, "click") }).ID("open-program")
}

func (p *programPane) openFolder() app.HTMLButton {
	return iconButton(peopleIcon, p.T("Mark a class's folder"), func() { p.page.Call(classFolderID, "click") }).ID("open-class")
}

// editorPlaceholder is what shows until the editor does and, below that, which program it is.
func (p *programPane) editorPlaceholder() app.UI {
	slot := p.Tester.Editor
	switch {
	case !slot.Problem.IsZero():
		return app.Div().Class("program-waiting").Body(
			app.P().Text(p.heading(slot.Problem)+"."),
			button("", slot.Retry).Text(p.T("Try again")),
		)
	case !slot.Ready() || p.State.Editing().Current() == nil:
		label := p.T("Loading the editor…")
		if slot.Total > 0 {
			label = p.T("Loading the editor, {0} MB…", megabytes(slot.Total))
		}
		return app.Div().Class("program-waiting").Body(app.P().Class("muted").Text(label), progress(label, slot.Done, slot.Total))
	}
	return p.statusLine(p.State.Editing())
}

func (p *programPane) statusLine(code *pane.Code) app.UI {
	current := code.Current()
	nameOf := func(e drafts.Entry) string { return p.programName(e.Name, pane.LanguageOf(e)) }
	status := map[drafts.Status]string{
		drafts.Saving: p.T("Saving…"), drafts.Saved: p.T("Saved on this device"),
		drafts.Failed: p.T("Not saved"), drafts.Deleted: p.T("Not saved"),
	}[current.Status()]
	return app.Div().Class("program-status").Body(
		savedChoice(code, p.programName(current.Name, current.Source.Language), nameOf).
			ID("saved-programs").Class(when(len(code.Others()) > 0, "more")).Aria("label", p.T("Saved programs")),
		button("link", p.State.Classes.Show).ID("back-to-class").Hidden(p.State.Classes.Current() == nil).Text(p.T("Back to the class")),
		app.Span().ID("program-saved").Class(when(current.Status() == drafts.Failed, "failed")).Text(status),
	)
}

func (e Env) programName(name string, l program.Language) string {
	return cmp.Or(name, "main."+string(l))
}

func (p *programPane) actions() app.UI {
	s := p.State
	if s.Trial.Running() {
		label, done, total := p.progressOf(s.Trial.Progress())
		return app.Div().Body(
			button("", s.Trial.Stop).ID("test-program").Text(p.T("Stop")),
			p.watchButton(),
			app.Div().Class("program-progress").Body(app.P().ID("program-stage").Class("small").Text(label), progress(label, done, total)),
		)
	}
	current, hint := s.Code.Current(), ""
	if l, download, under := p.Tester.Warmer.Download(); under {
		hint = p.T("Downloading {0}, only this once: {1} of {2} MB", l.Name(), megabytes(download.Done), megabytes(download.Total))
	} else if current != nil && p.Tester.BytesToDownload(current.Source.Language) > 0 {
		l := current.Source.Language
		hint = p.T("The first test downloads {0} ({1} MB).", l.Name(), megabytes(p.Tester.BytesToDownload(l)))
	}
	return app.Div().Body(
		button("primary", s.Test).ID("test-program").Title("Ctrl+Enter").Disabled(current == nil).Body(labelled(playIcon, p.T("Test"))...),
		p.watchButton(),
		button("", s.RunOnBoard).ID("run-on-board").Disabled(current == nil || !s.CanRunOnBoard()).Text(p.T("Run on this board")),
		app.P().ID("program-download").Class("small").Text(hint),
	)
}

// progressOf gives a total of 0 if the end is not in sight.
func (e Env) progressOf(p worker.Progress) (label string, done, total int) {
	switch {
	case p.Stage == worker.Starting:
		return e.T("Starting…"), 0, 0
	case p.Stage == worker.Downloading:
		return e.T("Downloading, only this once: {0} of {1} MB", megabytes(p.Done), megabytes(p.Total)), p.Done, p.Total
	case p.Stage == worker.Building:
		return e.T("Compiling…"), 0, 0
	case p.Stage == worker.CheckingIncludes:
		return e.T("Looking for a missing #include…"), 0, 0
	case p.Stage == worker.Shrinking:
		return e.T("It fails. Looking for a smaller board than {0} × {1}…", p.Size.Y, p.Size.X), 0, 0
	case p.Total == 0:
		return e.T("Running…"), 0, 0
	case p.Size.X == 0:
		return e.T("Test {0} of {1}", min(p.Done+1, p.Total), p.Total), p.Done, p.Total
	}
	return e.T("Right on {0} so far. Trying {1} × {2}…", p.Done, p.Size.Y, p.Size.X), p.Done, p.Total
}

func megabytes(bytes int) string {
	if bytes < 10e6 {
		return strconv.FormatFloat(float64(bytes)/1e6, 'f', 1, 64)
	}
	return strconv.Itoa((bytes + 5e5) / 1e6)
}

// programCommand opens the pane, for a puzzle that has a judge.
func (e Env) programCommand(programs *workbench.Programs) app.UI {
	label := e.T("Test my program")
	return button("quiet", func() {
		programs.Show()
		e.focusAfterRender(programTitleID)
	}).DataSet("command", "program").Title(label).Hidden(programs.State() == nil || programs.State().Own != nil).Body(labelled(codeIcon, label)...)
}
