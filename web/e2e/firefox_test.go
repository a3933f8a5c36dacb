package e2e

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"gridwalk/solver/link"
)

// Firefox has no DevTools protocol, so the page drives itself and reports back.
const firefoxScript = `(async () => {
	const $ = (selector) => document.querySelector(selector);
	const until = async (ready) => { while (!ready()) await new Promise((done) => setTimeout(done, 20)); return ready() };
	const report = (text) => fetch("report", {method: "POST", body: text});
	console.error = report;
	onerror = report;
	const first = await until(() => $("#answer")?.textContent);
	if (sessionStorage.seen) return report(sessionStorage.seen + first);

	const picture = $("#board").toDataURL();
	await until(() => $("#board").toDataURL() !== picture);
	const box = $("#board").getBoundingClientRect();
	const at = {pointerId: 9, clientX: box.x + box.width / 2 + 13 + 36, clientY: box.y + box.height / 2 - 12};
	for (const type of ["pointerdown", "pointerup"]) $("#board").dispatchEvent(new PointerEvent(type, at));
	sessionStorage.seen = first + (await until(() => $("#answer").textContent !== first && $("#answer").textContent));
	await until(() => navigator.serviceWorker.controller);
	location.reload();
})()`

// The test's own server, as a proxy that refuses everything, keeps Firefox's own traffic off the network.
const firefoxSettings = `user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1"); user_pref("network.proxy.http_port", %[1]d);
user_pref("network.proxy.ssl", "127.0.0.1"); user_pref("network.proxy.ssl_port", %[1]d);
user_pref("network.proxy.allow_bypass", false); user_pref("network.proxy.failover_direct", false);
user_pref("network.captive-portal-service.enabled", false); user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disablePrefetch", true); user_pref("network.trr.mode", 5);
user_pref("datareporting.policy.dataSubmissionEnabled", false); user_pref("browser.preonboarding.enabled", false);
`

func TestFirefoxOpensALinkAnimatesDrawsAndKeepsTheDraft(t *testing.T) {
	binary, err := findProgram("FIREFOX", "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
	if err != nil {
		t.Fatal(err)
	}
	files := maps.Clone(built)
	files["index.html"] = bytes.Replace(files["index.html"], []byte("</head>"), []byte(`<script src="drive.js"></script></head>`), 1)
	files["drive.js"] = []byte(firefoxScript)
	h, reports := serve(t, files), make(chan string, 16)
	h.intercept = func(name string, _ http.ResponseWriter, r *http.Request) bool {
		if name == "report" {
			reports <- string(must(io.ReadAll(r.Body)))
		}
		return name == "report"
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, h.Listener.Addr().(*net.TCPAddr).Port), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), 2*patience)
	firefox := exec.CommandContext(ctx, binary, "--headless", "--no-remote", "--profile", profile, h.address()+linkTo("thief", sample, link.Link{}))
	firefox.Env = append(os.Environ(), "HOME="+profile)
	// Waiting for the output to close waits for Firefox's child processes too.
	var output bytes.Buffer
	firefox.Stdout, firefox.Stderr, firefox.WaitDelay = &output, &output, 10*time.Second
	if err := firefox.Start(); err != nil {
		t.Fatal(err)
	}
	report := "no report"
	select {
	case report = <-reports:
	case <-ctx.Done():
	}
	stop()
	if ended := firefox.Wait(); report != sampleAnswer+"1\n0 1\n"+"1\n0 1\n" {
		t.Errorf("got %q; Firefox ended with %v:\n%s", report, ended, &output)
	}
}
