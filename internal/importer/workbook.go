package importer

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"stagger/internal/rules"
)

const (
	maxUnzipped   = 32 << 20 // bytes, of all the parts of a workbook
	maxWorksheets = 50
)

func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && bytes.Contains(data, []byte("xl/"))
}

// workbookText gives as CSV the first visible worksheet with a row of headers. The caveat names the others.
func workbookText(system *rules.System, data []byte) (text, caveat string, err error) {
	if len(data) > maxText {
		return "", "", tooLarge(maxText)
	}
	// With the two limits equal, nothing is unpacked to disk.
	limits := excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped}
	book, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return "", "", fmt.Errorf("this is an Excel workbook (.xlsx) that is damaged, or unpacks to more than %d MB: %w",
			maxUnzipped>>20, err)
	}
	defer func() { _ = book.Close() }()
	names := book.GetSheetList()
	if len(names) > maxWorksheets {
		return "", "", fmt.Errorf("it has more than %d worksheets", maxWorksheets)
	}
	var failure error
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		text, err = worksheetText(book, name)
		if err != nil {
			failure = cmp.Or(failure, fmt.Errorf("worksheet “%s”: %w", name, err))
			continue
		}
		if layout := findLayout(system, text[:min(len(text), maxStart)]); layout == nil {
			continue
		}
		if len(names) > 1 {
			caveat = fmt.Sprintf("of its %d worksheets only “%s” is read: paste the cells of any other", len(names), name)
		}
		return text, caveat, nil
	}
	return "", "", cmp.Or(failure, errors.New("no worksheet has a row of headers, such as “Name”"))
}

func worksheetText(book *excelize.File, name string) (string, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = rows.Close() }()
	var text strings.Builder
	writer := csv.NewWriter(&text)
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return "", err
		}
		if len(cells) > maxColumns {
			return "", fmt.Errorf("it has more than %d columns", maxColumns)
		}
		_ = writer.Write(cells) // a builder takes everything
		if text.Len() > maxText {
			return "", tooLarge(maxText)
		}
	}
	writer.Flush()
	return plainText.Replace(text.String()), rows.Error()
}
