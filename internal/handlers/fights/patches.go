package fights

import (
	"crypto/rand"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"stagger/internal/handlers/web"
	"stagger/internal/patch"
)

// A request that names the screen it last got is sent only how the new one differs. Any other gets all of it.
// static/js/fight/patches.js is the other half.
const (
	heldHeader  = "Stagger-Held"   // of a request: the name of the screen that it has, or "none"
	nameHeader  = "Stagger-Screen" // of a reply: the name of the new screen
	patchHeader = "Stagger-Patch"  // of a reply whose body is a patch
)

// screensKept is enough for each of the GM's tabs to find its last screen.
const screensKept = 8

// sentScreens are the latest screens that were sent, by their random names.
type sentScreens = lru.Cache[string, string]

func newSentScreens() *sentScreens {
	screens, _ := lru.New[string, string](screensKept) // fails only for a size below 1
	return screens
}

// sendScreen answers a script with the screen, and whatever goes with it.
func (s *server) sendScreen(c echo.Context, status int, parts ...templ.Component) error {
	held := c.Request().Header.Get(heldHeader)
	if held == "" {
		return web.RenderCompressed(c, status, parts...)
	}
	screen, err := web.Draw(c, parts...)
	if err != nil {
		return err
	}
	before, known := s.sent.Peek(held)
	s.sent.Remove(held) // its tab is about to have a newer one
	name := rand.Text()
	s.sent.Add(name, screen)
	c.Response().Header().Set(nameHeader, name)
	if !known {
		return web.SendCompressed(c, status, echo.MIMETextHTMLCharsetUTF8, []byte(screen))
	}
	c.Response().Header().Set(patchHeader, "true")
	return web.SendCompressed(c, status, echo.MIMEApplicationJSON, patch.HTML.Make(before, screen))
}
