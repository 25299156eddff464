package importer_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"stagger/internal/importer"
)

func workbook(t testing.TB) string {
	t.Helper()
	book := excelize.NewFile()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	_, err := book.NewSheet("Foes")
	must(err)
	must(book.SetSheetRow("Foes", "A2", &[]string{"Name", "HP", "Damage"}))
	must(book.SetSheetRow("Foes", "A3", &[]any{"Zoë, the Red", 14, time.Date(2026, 1, 8, 0, 0, 0, 0, time.UTC)}))
	file, err := book.WriteToBuffer()
	must(err)
	return file.String()
}

func TestAWorkbookIsReadFromItsFirstWorksheetWithHeaders(t *testing.T) {
	read(t, "adnd", workbook(t)).gives("name max_hp attacks", "Zoë, the Red | 14 | 1d8").
		warns("only “Foes” is read", "turned into a date")
}

// paddedWorkbook has two more parts, which are tiny when packed and together unpack to the given size.
func paddedWorkbook(t *testing.T, size int) string {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	plain := workbook(t)
	parts, err := zip.NewReader(strings.NewReader(plain), int64(len(plain)))
	must(err)
	var file bytes.Buffer
	padded := zip.NewWriter(&file)
	for _, part := range parts.File {
		must(padded.Copy(part))
	}
	for _, name := range []string{"xl/media/first.bmp", "xl/media/second.bmp"} {
		part, err := padded.Create(name)
		must(err)
		_, err = part.Write(make([]byte, size/2))
		must(err)
	}
	must(padded.Close())
	return file.String()
}

func TestAWorkbookMayUnpackTo32MBInAll(t *testing.T) {
	read(t, "adnd", paddedWorkbook(t, 31<<20)).gives("name", "Zoë, the Red")

	_, err := importer.Read(systems.Find("adnd"), "foes.xlsx", []byte(paddedWorkbook(t, 32<<20)))
	if err == nil || !strings.Contains(err.Error(), "unpacks to more than 32 MB") {
		t.Errorf("got %v, want a refusal that names the limit", err)
	}
}

func FuzzWorkbook(f *testing.F) { fuzz(f, "adnd", workbook(f)) }
