package pages_test

import (
	"archive/zip"
	"bytes"
	"image/color"
	"io"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"testing"

	"stagger/internal/webtest"
)

// zipOf packs name, contents, name, contents. Change may alter each file's header.
func zipOf(h home, change func(*zip.FileHeader), files ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for file := range slices.Chunk(files, 2) {
		header := &zip.FileHeader{Name: file[0], Method: zip.Deflate}
		if change != nil {
			change(header)
		}
		to, err := archive.CreateHeader(header)
		h.Check(err)
		_, err = io.WriteString(to, file[1])
		h.Check(err)
	}
	h.Check(archive.Close())
	return packed.String()
}

func (h home) preview(zipped string) webtest.Page {
	return h.Upload(h.CampaignPath("/vault"), []string{"csrf", h.CSRF()}, "file", "vault.zip", zipped)
}

func (h home) accept(preview webtest.Page, more ...string) webtest.Page {
	return h.Post(h.CampaignPath("/vault/import"), append(more, "upload", preview.Want(http.StatusOK).Value("[name=upload]"))...)
}

func (h home) titled(title string) webtest.Page {
	return h.Get(h.CampaignPath("/page?title=" + strings.ReplaceAll(title, " ", "+")))
}

func TestAVaultComesInWithItsLinksFrontMatterAndPictures(t *testing.T) {
	h := start(t)
	gate := string(webtest.PlainPNG(30, 20, color.White))
	before := h.Export(h.id)
	preview := h.preview(zipOf(h, nil,
		"World/.obsidian/app.json", "{}", "__MACOSX/World/._Duke.md", "\x00",
		"World/02 NPCs/Duke.md", "\ufeff---\r\ntags: [noble, \"#vampire\"]\r\naliases:\r\n  - His Grace\r\nage: 412\r\n---\r\nOf [[Places/Keep#Gate]] and [the inn](../Inn%20%231.md). #plot `#code`",
		`World\Places\Keep.md`, "![[gate.png|300]] ![[lost.png]] [[His Grace]] [[Old/Keep|the old one]] %%hid%%",
		"World/Places/Old/Keep.md", "Caf\xe9",
		"World/Inn #1.md", "---\nbad: [\n---\nStew",
		"World/Cafe\u0301.md", "", "World/Huge.md", strings.Repeat("a", 100_001),
		"World/files/gate.png", gate, "World/files/rules.pdf", "%PDF",
	))
	preview.Shows("#contents", "5 new pages", "1 picture", "2 files left out")
	preview.Shows("#notes", "Huge.md Left out", "rules.pdf Left out", "“lost.png” is not in the zip", "“Keep (Old)”", "“Inn 1”", "not YAML", "not UTF-8")
	if !bytes.Equal(before, h.Export(h.id)) {
		t.Error("the preview stored something")
	}
	h.accept(preview, "key", "once").Shows("#imported", "Added 5 pages")
	h.accept(preview, "key", "once").Shows("#imported", "Added 5 pages")

	duke := h.titled("Duke").Shows("#page-text header", "person", "private", "His Grace").Shows("#properties", "age: 412").Shows("#mentions", "Keep")
	wantText(t, duke, ".page-tag", "#noble #vampire #plot")
	wantText(t, duke, ".written a:not(.missing)", "Keep › Gate the inn")
	keep := h.titled("Keep").Shows("#page-text header", "place").Shows(".secret", "hid")
	h.Get(keep.Find(".picture img").AttrOr("src", "/none")).Want(http.StatusOK)
	h.titled("Keep (Old)").Shows(".written", "Café").Shows("#mentions", "the old one")
	h.titled("Inn 1").Shows(".written", "bad: [", "Stew")

	again := zipOf(h, nil, "Duke.md", "Slain")
	h.accept(h.preview(again).Shows("#contents", "Replace 1 page"))
	h.titled("Duke").Lacks("Slain")
	h.accept(h.preview(again), "replace", "true")
	h.titled("Duke").Shows(".written", "Slain")
	h.Get("/bin").Shows(".listing", "Duke")
}

func TestANoteWhoseOnlyChangeIsALinkDiffers(t *testing.T) {
	h := start(t)
	h.accept(h.preview(zipOf(h, nil, "Inn.md", "Bob saw [[Duke|him]]")))
	for _, edited := range []string{"[[Bob]] saw [[Duke|him]]", "Bob saw [[Earl|him]]", "Bob saw [[Duke#Youth|him]]"} {
		h.preview(zipOf(h, nil, "Inn.md", edited)).Shows("#contents", "Replace 1 page")
	}
}

func TestANoteWhoseOnlyChangeIsItsPictureDiffers(t *testing.T) {
	h := start(t)
	white, black := string(webtest.PlainPNG(30, 20, color.White)), string(webtest.PlainPNG(30, 20, color.Black))
	shown := func() string { return idOf(h.titled("Inn").Find(".picture img").AttrOr("src", "")) }
	h.accept(h.preview(zipOf(h, nil, "Inn.md", "![[sign.png]]", "sign.png", white)))
	first := shown()
	h.preview(zipOf(h, nil, "Inn.md", "![[renamed.png]]", "renamed.png", white)).Shows("#contents", "1 note that this campaign already has")

	// An export names a picture's file by its stored name, and that file can be overwritten too.
	for _, file := range []string{"sign.png", first + ".png"} {
		h.preview(zipOf(h, nil, "Inn.md", "![["+file+"]]", file, black)).Shows("#contents", "Replace 1 page")
	}
	h.accept(h.preview(zipOf(h, nil, "Inn.md", "![["+first+".png]]", first+".png", black)), "replace", "true")
	if shown() == first {
		t.Error("the page still shows its first picture")
	}
	h.Get(h.CampaignPath("/pictures/" + shown())).Want(http.StatusOK)
}

func TestAZipThatIsTooLargeOrLeavesItsFolderChangesNothing(t *testing.T) {
	h := start(t)
	before, good := h.Export(h.id), zipOf(h, nil, "Inn.md", strings.Repeat("stew and ale ", 99))
	for zipped, why := range map[string]string{
		zipOf(h, nil, "Inn.md", "", "a/../../Out.md", ""):                              "leads out",
		zipOf(h, nil, "Inn.md", "", `..\.hidden`, ""):                                  "leads out",
		zipOf(h, nil, "/Out.md", ""):                                                   "leads out",
		zipOf(h, nil, `C:\Out.md`, ""):                                                 "leads out",
		zipOf(h, func(f *zip.FileHeader) { f.SetMode(fs.ModeSymlink) }, "Out.md", "x"): "could lead out",
		zipOf(h, func(f *zip.FileHeader) { f.Flags |= 1 }, "Inn.md", "x"):              "password",
		zipOf(h, nil, "Big.md", strings.Repeat("a", 65<<20)):                           "more than 64 MB",
		zipOf(h, nil, "photo.png", ""):                                                 "no notes",
		good[:len(good)-9]:                                                             "cut short",
		good[:40] + "damage" + good[46:]:                                               "cannot be unpacked",
	} {
		h.preview(zipped).Want(http.StatusUnprocessableEntity).Shows(".notice", "Nothing was imported", why)
	}
	if !bytes.Equal(before, h.Export(h.id)) {
		t.Error("something was stored")
	}
}

func TestAnExportedVaultImportsAsItWas(t *testing.T) {
	h := start(t)
	odd := h.write("Who? A/B", "---\nA [[CON|man]] %%hid%% #3 ![a face](picture:"+h.picture(9)+")", "f.kind", "faction",
		"f.tags", "two words, é", "f.aliases", "Smith, the", "f.properties", "age: 3\nkin:\n  - a", "f.shared", "true")
	h.Post(odd+"/sheet", "revision", "0", "f.name", "Who", "f.max_hp", "2d8").Want(http.StatusOK)
	h.write("CON", "[[Who? A/B]] [[Who: A*B]]")
	h.write("Who: A*B", "")
	h.entry("", "First [[Who? A/B]]", true)
	h.Post(h.CampaignPath("/journal"), "f.title", "12:30", "f.body", "Later", "f.day", "9", "f.time", "6:05").Want(http.StatusOK)
	zipped := h.Get(h.CampaignPath("/vault.zip")).Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(zipped), int64(len(zipped)))
	h.Check(err)
	note, err := fs.ReadFile(archive, "Notes/_CON.md")
	if want := "---\ntitle: CON\nkind: note\nshared: false\n---\n[[Who- A-B|Who? A/B]] [[Who- A-B (2)|Who: A*B]]\n"; string(note) != want {
		t.Errorf("the note is %q (%v)", note, err)
	}
	h.preview(zipped).Shows("#contents", "0 new pages, 0 journal entries", "5 notes that this campaign already has")

	other := newHome(h.Client)
	other.accept(other.preview(zipped)).Shows("#imported", "Added 3 pages and 2 journal entries")
	other.preview(zipped).Shows("#contents", "5 notes that this campaign already has")
	other.Get(other.CampaignPath("/journal")).Shows(".journal", "Day 9, 06:05private", "12:30Later").Shows("a.wiki:not(.missing)", "Who? A/B")
	page := other.titled("Who%3F A/B").Shows("#sheet", "2d8").Shows("#mentions", "CON")
	other.Get(other.Link() + "/pictures/" + idOf(page.Find("img[alt='a face']").AttrOr("src", ""))).Want(http.StatusOK)
}
