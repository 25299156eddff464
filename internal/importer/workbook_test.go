package importer_test

import (
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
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

func FuzzWorkbook(f *testing.F) { fuzz(f, "adnd", workbook(f)) }
