package e2e

import (
	"encoding/base64"
	"image/color"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"stagger/internal/rules/hex"
	"stagger/internal/webtest"
)

// dropOnMap drops a file on the map, as from the desktop.
func (p *tab) dropOnMap(file []byte) {
	p.t.Helper()
	read[bool](p, `(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(args[1]), (c) => c.charCodeAt(0))], "map.png"));
		return find(args[0]).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	})()`, "#board", base64.StdEncoding.EncodeToString(file))
}

func (p *tab) clickHex(h hex.Hex) {
	p.t.Helper()
	p.dragOver(p.hexPoint(h))
	p.letGo()
}

// redAt is an expression for the red of the uppermost tile at the centre of a hex, which is given as two arguments.
const redAt = `await (async () => {
	const point = new DOMPoint(52 * (args[0] + args[1] / 2), 45 * args[1]).matrixTransform(find("#backdrop > g").transform.baseVal.consolidate().matrix.inverse());
	const canvas = new OffscreenCanvas(1, 1).getContext("2d");
	for (const tile of document.querySelectorAll("#backdrop image:not([visibility])")) {
		const { x, y, width, height } = tile.getBBox();
		canvas.drawImage(tile, x - point.x, y - point.y, width, height);
	}
	return canvas.getImageData(0, 0, 1, 1).data[0];
})()`

func TestAMapIsUploadedADoorOpenedARoomRevealedAndAFireballCastIntoIt(t *testing.T) {
	t.Parallel()
	server := start(t)
	f := server.GM().NewFight(server.GM().NewCampaign("Keep", "adnd"), "The cellar")
	f.Act("add", "name", "Ysolde", "side", "party", "max_hp", "14", "class", "mage", "level", "5",
		"powers", `{"name": "fireball", "damage": "5d6+10", "save": "spell", "on_save": "half", "area": {"shape": "circle", "size": 2}}`)
	f.Act("add", "name", "Goblin", "count", "2", "max_hp", "1")
	gm := openAsGM(t, server, laptop, f.Path(""))

	gm.dropOnMap([]byte("<svg></svg>"))
	gm.sees("#map-upload.refused :: SVG")
	gm.dropOnMap(webtest.PlainPNG(1200, 800, color.RGBA{200, 90, 40, 255}))
	gm.sees("#backdrop image:not([visibility])")
	gm.sees("#tool-picture:checked")
	gm.dragOver(gm.hexPoint(hex.Hex{0, 0}), hex.Hex{10, 0})
	gm.letGo()
	gm.focused("#known-hexes")
	gm.write("4\n")
	gm.sees("#entries :: The map is 13 by 11 hexes")

	f.Act("paint", "terrain", "wall", "hexes", "[[0,-5],[0,-4],[0,-3],[0,-2],[0,-1],[0,1],[0,2],[0,3],[0,4],[0,5]]")
	f.Act("place", "target", "Ysolde", "to", "-1,0")
	f.Act("place", "target", "Goblin 1", "to", "3,0")
	f.Act("place", "target", "Goblin 2", "to", "4,0")
	gm.sees(tokenAt("Goblin 2", hex.Hex{4, 0}))
	gm.click("#tool-door")
	gm.clickHex(hex.Hex{0, 0})
	gm.click("#tool-fog")
	gm.click("#fog-by-sight")
	gm.sees("#terrain .fog")
	f.Act("begin")
	f.Send("/table", "on", "true")

	player := joinAs(t, f, "Ysolde")
	player.sees("#terrain .door:not(.open)")
	player.until(redAt+` > 150`, -2, 0)
	player.until(redAt+` < 20`, 3, 0)
	if read[bool](player, `/goblin/i.test(document.documentElement.outerHTML)`) {
		t.Error("the phone knows what is behind the door")
	}

	gm.click("#tool-move")
	gm.clickHex(hex.Hex{0, 0})
	player.sees("#terrain .door.open")
	player.sees(tokenAt("Goblin 1", hex.Hex{3, 0}))
	player.until(redAt+` > 150`, 3, 0)

	gm.click("#stat-block .power :: fireball")
	gm.click("#aim")
	gm.check(gm.Mouse.MoveTo(gm.hexPoint(hex.Hex{1, 0})))
	gm.sees("#map-says :: Catches Ysolde and Goblin 1.")
	gm.check(gm.Mouse.MoveTo(gm.hexPoint(hex.Hex{4, 0})))
	gm.sees("#map-says :: Catches Goblin 1 and Goblin 2.")
	gm.clickHex(hex.Hex{4, 0})
	player.sees("#log :: Ysolde uses fireball.")
	gm.gone(".question")
	f.WantState("Goblin 2", "dead", "true")
	f.WantState("Ysolde", "hp", "14")

	gm.click("#tool-ruler")
	gm.dragOver(gm.hexPoint(hex.Hex{-1, -2}), hex.Hex{1, -2})
	gm.letGo()
	gm.sees("#map-says :: 2 hexes · out of sight")
	gm.press(input.Escape)
	gm.gone(".measure")
	gm.accessible()
}

func TestAPictureDroppedOnALiveFightWaitsForTheGMsWord(t *testing.T) {
	t.Parallel()
	server := start(t)
	f := server.GM().NewFight(server.GM().NewCampaign("Keep", "adnd"), "The cellar")
	f.Act("add", "name", "Ysolde", "side", "party", "max_hp", "14")
	f.Send("/table", "on", "true")
	gm := openAsGM(t, server, laptop, f.Path(""))
	picture := webtest.PlainPNG(120, 80, color.White)

	gm.dropOnMap(picture)
	gm.click("#map-upload button :: Cancel")
	gm.gone("#map-upload")
	gm.dropOnMap(picture)
	gm.sees("#map-upload :: phones are following")
	if f.Now().State.Map != nil {
		t.Error("the picture was laid unasked")
	}
	gm.click("#map-upload button :: Cover it with fog")
	gm.sees("#entries :: It is covered with fog")
}
