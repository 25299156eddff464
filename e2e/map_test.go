package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"stagger/internal/rules/hex"
	"stagger/internal/webtest"
)

// hexPoint is where a hex is on the screen.
func (p *tab) hexPoint(h hex.Hex) proto.Point {
	p.t.Helper()
	p.centre("#stage")
	return read[proto.Point](p, `new DOMPoint(52 * (args[0] + args[1] / 2), 45 * args[1]).matrixTransform(find("#tokens").getScreenCTM()).toJSON()`, h[0], h[1])
}

// dragOver presses the mouse at a point and draws it over some hexes, without letting go.
func (p *tab) dragOver(from proto.Point, way ...hex.Hex) {
	p.t.Helper()
	p.check(p.Mouse.MoveTo(from))
	p.check(p.Mouse.Down(proto.InputMouseButtonLeft, 1))
	for _, h := range way {
		p.check(p.Mouse.MoveLinear(p.hexPoint(h), 2))
	}
}

func (p *tab) letGo() {
	p.t.Helper()
	p.check(p.Mouse.Up(proto.InputMouseButtonLeft, 1))
	p.settled()
}

// swipe puts fingers down at the first points, and moves them through the rest.
func (p *tab) swipe(frames ...[]proto.Point) {
	p.t.Helper()
	kind := proto.InputDispatchTouchEventTypeTouchStart
	for _, frame := range frames {
		fingers := make([]*proto.InputTouchPoint, len(frame))
		for i, at := range frame {
			fingers[i] = &proto.InputTouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))}
		}
		p.check(proto.InputDispatchTouchEvent{Type: kind, TouchPoints: fingers}.Call(p))
		kind = proto.InputDispatchTouchEventTypeTouchMove
	}
	p.check(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}}.Call(p))
	p.until(`await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
}

func tokenAt(name string, h hex.Hex) string {
	return fmt.Sprintf(`#tokens .token[data-at="%d,%d"] :: %s`, h[0], h[1], name)
}

func openDemoMap(t *testing.T, size screen) (webtest.Fight, *tab) {
	t.Helper()
	f := start(t).GM().Demo("adnd")
	gm := openAsGM(t, f.Server, size, f.Path(""))
	gm.sees("#terrain .drop")
	return f, gm
}

func TestAnOrcIsKnockedOffALedge(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	if read[bool](gm, `document.documentElement.scrollHeight > innerHeight`) {
		t.Error("the screen scrolls")
	}
	gm.press(input.AltLeft, input.Digit1)
	gm.click("#token-" + f.IDOf("Orc toll-keeper") + " .disc")
	gm.sees(`.mark[data-at="3,0"]`)
	gm.write("5\n")
	gm.sees(".question :: Dexterity")
	gm.write("20\n")
	gm.sees(".question :: 3d6")
	gm.write("3\n")
	gm.sees(tokenAt("stunned", hex.Hex{3, 0}))
	gm.sees(".arrow.forced")
	f.WantState("Orc toll-keeper", "hp", "8")
}

func TestTheGMClicksTheHexToFallBackTo(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	f.Act("paint", "terrain", "wall", "hexes", "[[-4,1]]")
	f.Act("place", "target", "Orc toll-keeper", "to", "-3,1")
	f.Act("place", "target", "Brannoc", "to", "-2,1")
	f.Act("hit", "by", "Brannoc", "target", "Orc toll-keeper", "damage", "5")
	gm.sees("#map-question :: Which way")
	gm.click(`.way[data-at="-4,2"]`)
	gm.sees(tokenAt("Orc", hex.Hex{-4, 2}))
}

func TestAStrokeOfPaintIsOneUndo(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	painted := len(f.Now().State.Map.Cells())
	gm.click("#zoom-fit")
	gm.click("#tool-drop")
	gm.fill("#brush-depth", "35")
	gm.click("#brush-secret")
	gm.dragOver(gm.hexPoint(hex.Hex{-4, 0}), hex.Hex{-4, 3})
	gm.letGo()
	gm.sees("#terrain .depth :: 35 ft")
	gm.gone("#sketch .stroke")
	board := f.Now().State.Map
	if cell := board.Cell(hex.Hex{-4, 1}); len(board.Cells()) != painted+4 || cell.Depth != 35 || !cell.Secret {
		t.Errorf("the stroke painted %d hexes, among them %+v", len(board.Cells())-painted, cell)
	}
	gm.click("#undo")
	gm.gone("#terrain .depth :: 35 ft")
	gm.sees("#tool-drop:checked")

	gm.click("#tool-wall")
	gm.dragOver(gm.hexPoint(hex.Hex{0, 0}), hex.Hex{1, 0})
	gm.letGo()
	gm.sees("#map-refusal :: Brannoc stands there")
	if have := len(f.Now().State.Map.Cells()); have != painted {
		t.Errorf("%d hexes are painted, want %d", have, painted)
	}
}

func TestADraggedTokenShowsItsCostAndLeavesTheTerrainAlone(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	f.Act("fog", "on", "false")
	gm.gone("#terrain .fog")
	read[bool](gm, `find("#terrain .floor").kept = true`)
	gm.dragOver(gm.hexPoint(hex.Hex{-1, 1}), hex.Hex{-2, 4})
	gm.sees("#map-says.refused :: it is a wall")
	gm.check(gm.Mouse.MoveTo(gm.hexPoint(hex.Hex{-3, 2})))
	gm.sees("#map-says :: 2 action points")
	gm.letGo()
	gm.sees(tokenAt("Ysolde", hex.Hex{-3, 2}))
	f.WantState("Ysolde", "points_spent", "2")
	gm.gone(".aimed")

	gm.dragOver(gm.hexPoint(hex.Hex{-3, 2}), hex.Hex{-3, 3})
	gm.check(gm.Mouse.MoveTo(gm.centre("#map-foot")))
	gm.letGo()
	gm.dragOver(gm.centre("#tray button :: Ysolde"), hex.Hex{1, 0})
	gm.letGo()
	gm.sees(`.token.shared[data-at="1,0"] :: Ysolde`)
	f.WantState("Ysolde", "points_spent", "2")
	edge := gm.hexPoint(hex.Hex{1, 0})
	gm.dragOver(proto.Point{X: edge.X + 18, Y: edge.Y - 6})
	gm.letGo()
	gm.sees("#pair b :: Ysolde")
	if !read[bool](gm, `find("#terrain .floor").kept === true`) {
		t.Error("the terrain was drawn again")
	}
}

func TestTokensAreMovedAndWallsDrawnByKeyboard(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, laptop)
	gm.click("#tool-move")
	gm.press(input.Tab)
	gm.focused("#stage")
	gm.write("nn")
	gm.sees("#map-says :: Ysolde")
	gm.press(input.Enter)
	gm.press(input.ArrowLeft)
	gm.sees("#map-says :: 1 action point")
	gm.press(input.Enter)
	gm.sees(tokenAt("Ysolde", hex.Hex{-2, 1}))
	gm.press(input.Enter)
	gm.press(input.ArrowUp)
	gm.press(input.ShiftLeft, input.Enter)
	gm.sees(tokenAt("Ysolde", hex.Hex{-2, 0}))
	f.WantState("Ysolde", "points_spent", "1")
	gm.press(input.ControlLeft, input.KeyZ)
	gm.sees(tokenAt("Ysolde", hex.Hex{-2, 1}))

	gm.click("#tool-wall")
	gm.press(input.Tab)
	gm.press(input.ShiftLeft, input.ArrowLeft)
	gm.press(input.Enter)
	gm.sees("#entries :: Painted with wall: 2 hexes")

	revision := f.Now().Revision
	gm.check(proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Key: " ", Code: "Space", AutoRepeat: true}.Call(gm))
	gm.settled()
	if f.Now().Revision != revision {
		t.Error("a key that is held down painted again")
	}
}

func TestAMapIsAddedAndUsedByTouch(t *testing.T) {
	t.Parallel()
	f, gm := openDemoMap(t, tablet)
	f.Act("remove_map")
	gm.gone("#map")
	gm.click("#fight-menu summary")
	gm.click("#size-map")
	gm.click("#dialog-map button.primary")
	gm.sees("#terrain .floor")
	gm.swipe([]proto.Point{gm.centre("#tray button :: Pip")})
	gm.sees("#map-says :: Pip")
	gm.swipe([]proto.Point{gm.hexPoint(hex.Hex{1, 1})})
	gm.sees(tokenAt("Pip", hex.Hex{1, 1}))
	gm.swipe([]proto.Point{gm.hexPoint(hex.Hex{1, 1})}, []proto.Point{gm.hexPoint(hex.Hex{0, 1})}, []proto.Point{gm.hexPoint(hex.Hex{-2, 1})})
	gm.sees(tokenAt("Pip", hex.Hex{-2, 1}))
	f.WantState("Pip", "points_spent", "3")
	gm.fitsSideways(tablet)
}

func TestAGURPSMapCountsYardsAndIsAccessible(t *testing.T) {
	t.Parallel()
	server := start(t)
	f := server.GM().Demo("gurps")
	f.Act("map", "radius", "12")
	f.Act("lift", "target", "Raker 2")
	gm := openAsGM(t, server, tablet, f.Path(""))
	gm.sees("#terrain .floor")
	gm.dragOver(gm.hexPoint(hex.Hex{0, -1}), hex.Hex{1, -1})
	gm.sees("#map-says :: 1 yard: a step")
	gm.letGo()
	gm.click("#tool-drop")
	gm.accessible()
}

func TestAPhonesMapKeepsItsZoomAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	server := start(t)
	f := server.GM().Demo("adnd")
	player := open(t, server, phone, f.Link())
	player.sees("#terrain .label :: the ford")
	const box = `find("#tokens").viewBox.baseVal`
	wide := read[float64](player, box+`.width`)
	at := player.centre("#stage")
	apart := func(by float64) []proto.Point { return []proto.Point{{X: at.X - by, Y: at.Y}, {X: at.X + by, Y: at.Y}} }
	player.swipe(apart(30), apart(50), apart(70))
	player.until(box+`.width < args[0] / 1.5`, wide)
	top := read[float64](player, box+`.y`)
	player.swipe([]proto.Point{at}, []proto.Point{{X: at.X, Y: at.Y + 30}}, []proto.Point{{X: at.X, Y: at.Y + 60}})
	player.until(box+`.y < args[0] - 10`, top)
	view := read[string](player, `find("#tokens").getAttribute("viewBox")`)

	f.Act("paint", "terrain", "label", "label", "snare", "secret", "true", "hexes", "[[0,0]]")
	f.Act("paint", "terrain", "label", "label", "well", "hexes", "[[0,1]]")
	f.Act("move", "target", "Ysolde", "to", "-2,1")
	player.sees(tokenAt("Ysolde", hex.Hex{-2, 1}))
	player.sees("#terrain .label :: well")
	player.until(`[...document.querySelectorAll(".layer")].every((layer) => layer.getAttribute("viewBox") === args[0])`, view)
	if leak := read[string](player, `/snare|toll chest|stalker/.exec(document.documentElement.outerHTML)?.[0] ?? ""`); leak != "" {
		t.Errorf("the phone knows of %q", leak)
	}
	f.Act("veil", "hexes", "[[0,0]]")
	player.sees("#terrain .label :: snare")
	player.fitsSideways(phone)
	player.accessible()
}

func TestTheTableDisplayFollowsTheMap(t *testing.T) {
	t.Parallel()
	server := start(t)
	f := server.GM().Demo("adnd")
	display := open(t, server, tv, f.Link()+"/table")
	display.sees("#terrain .drop")
	f.Act("reveal", "target", "Reed stalker")
	display.sees(tokenAt("Reed stalker", hex.Hex{1, 3}))
	f.Act("remove_map")
	display.gone("#map")
	f.Send("/undo")
	display.sees("#terrain .drop")
	display.accessible()
}
