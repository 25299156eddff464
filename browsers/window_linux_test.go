package browsers

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// order is one of WebDriver's commands, by its name in Marionette and by its path over HTTP.
type order struct{ name, path string }

var (
	navigate = order{"Navigate", "/url"}
	execute  = order{"ExecuteScript", "/execute/sync"}
	click    = order{"ElementClick", "/element/{id}/click"}
	sendKeys = order{"ElementSendKeys", "/element/{id}/value"}
)

// arguments are those of all the orders.
type arguments struct {
	Capabilities *struct{} `json:"capabilities,omitempty"`
	URL          string    `json:"url,omitempty"`
	Script       string    `json:"script,omitempty"`
	Args         []string  `json:"args,omitzero"`
	ID           string    `json:"id,omitempty"`
	Text         string    `json:"text,omitempty"`
}

type driver interface {
	do(o order, args arguments) (json.RawMessage, error)
}

// window is a browser of its own, as one person uses it.
type window struct {
	driver
	t *testing.T
}

const (
	enterKey = "\ue007"

	findJS = `const [selector, text] = arguments;
		const matches = (element) => element.getClientRects().length > 0 && element.textContent.includes(text);
		return [...document.querySelectorAll(selector)].find(matches) || document.body.innerText;`

	// The errors are kept in the page, where a selector can find them.
	watchJS = `const note = (error) => (document.documentElement.dataset.errors += error + "\n");
		document.documentElement.dataset.errors = "";
		addEventListener("error", (event) => note(event.message));
		addEventListener("unhandledrejection", (event) => note(event.reason));`
)

func (w window) must(o order, args arguments) json.RawMessage {
	w.t.Helper()
	reply, err := w.do(o, args)
	check(w.t, err)
	return reply
}

func (w window) run(script string) string {
	w.t.Helper()
	return string(w.must(execute, arguments{Script: script, Args: []string{}}))
}

// join opens a live page, and from then on notes its scripts' errors.
func (w window) join(address string) {
	w.t.Helper()
	w.must(navigate, arguments{URL: address})
	w.sees("body[data-live]")
	w.run(watchJS)
}

func (w window) wantNoErrors() {
	w.t.Helper()
	if errors := w.run("return document.documentElement.dataset.errors"); errors != `""` {
		w.t.Errorf("the page's errors are %s", errors)
	}
}

// find gives the id of a visible element. The selector may end in " :: " and some of its text.
func (w window) find(selector string) (string, error) {
	css, text, _ := strings.Cut(selector, " :: ")
	reply, err := w.do(execute, arguments{Script: findJS, Args: []string{css, text}})
	if err != nil {
		return "", err
	}
	var element struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
	}
	if json.Unmarshal(reply, &element) != nil || element.ID == "" {
		return "", fmt.Errorf("there is no %s in %s", selector, reply)
	}
	return element.ID, nil
}

func (w window) sees(selector string) {
	w.t.Helper()
	eventually(w.t, func() error {
		_, err := w.find(selector)
		return err
	})
}

// use tries again if the element is replaced or covered at that moment.
func (w window) use(selector string, o order, text string) {
	w.t.Helper()
	eventually(w.t, func() error {
		id, err := w.find(selector)
		if err == nil {
			_, err = w.do(o, arguments{ID: id, Text: text})
		}
		return err
	})
}

func (w window) click(selector string) {
	w.t.Helper()
	w.use(selector, click, "")
}

// enter types into a field, and presses Enter.
func (w window) enter(selector, text string) {
	w.t.Helper()
	w.use(selector, sendKeys, text+enterKey)
}
