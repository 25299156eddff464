package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"stagger/internal/rules"
)

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 32 << 20

// parse reads JSON in UTF-8, or in UTF-16 with a byte order mark, and names the line of a slip.
func parse(data []byte) (rules.Value, error) {
	if len(data) > MaxSize {
		return "", fmt.Errorf("the file is larger than %d MB", MaxSize>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("the file's encoding cannot be read: %w", err)
	}
	if valid := bytes.ToValidUTF8(data, []byte{0}); !bytes.Equal(valid, data) {
		return "", fmt.Errorf("%s: this is not UTF-8; save the file as UTF-8",
			position(valid, bytes.IndexByte(valid, 0)+1))
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return "", errors.New("the file is empty")
	}
	var root rules.Value
	err = json.Unmarshal(data, &root)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return "", fmt.Errorf("%s: this is not JSON: %w", position(data, int(syntax.Offset)), err)
	}
	if err != nil {
		return "", err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if key, found := repeatedKey(decoder); found {
		return "", fmt.Errorf("%s: %q is given twice", position(data, int(decoder.InputOffset())), key)
	}
	return root, nil
}

// repeatedKey reads one value of valid JSON, and stops at a key that its record already has.
// Decoding would keep the last and drop a roll or an expectation in silence.
func repeatedKey(decoder *json.Decoder) (key string, found bool) {
	opening, _ := decoder.Token()
	if _, nested := opening.(json.Delim); !nested {
		return "", false
	}
	for seen := map[string]bool{}; decoder.More(); {
		if opening == json.Delim('{') {
			token, _ := decoder.Token()
			key, _ = token.(string)
			if seen[key] {
				return key, true
			}
			seen[key] = true
		}
		key, found = repeatedKey(decoder)
		if found {
			return key, true
		}
	}
	_, _ = decoder.Token()
	return "", false
}

// wholeNumber gives the digits of 7, 7.0 or "7".
func wholeNumber(v rules.Value) string { return strings.TrimSuffix(strings.TrimSpace(v.Text()), ".0") }

// flag reads a yes or no that may be left out.
func flag(place string, v rules.Value) (bool, error) {
	read, problems := rules.Field{Name: place, Kind: rules.KindFlag}.Read(v)
	if problems != nil {
		return false, problems
	}
	return read.Bool(), nil
}

func position(data []byte, offset int) string {
	before := data[:min(offset, len(data))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Sprintf("line %d, column %d", 1+bytes.Count(before, []byte("\n")), utf8.RuneCount(line))
}

// at puts a place in front of an error.
func at(place string, err error) error {
	problems, ok := errors.AsType[rules.Problems](err)
	if waiting, lacks := errors.AsType[*rules.Waiting](err); lacks {
		return fmt.Errorf("%s.%s: dice here need a seed at the top of the file", place, waiting.Question.Name)
	} else if !ok {
		return fmt.Errorf("%s: %w", place, err)
	}
	parts := make([]string, len(problems))
	for i, p := range problems {
		parts[i] = fmt.Sprintf("%s.%s: %s", place, p.Field, p.Message)
	}
	return errors.New(strings.Join(parts, "; "))
}

// record reads an object that may be left out.
func record(place string, v rules.Value) (rules.Values, error) {
	if v.Given() && !v.IsRecord() {
		return nil, fmt.Errorf("%s: expected a record in { }, found %s", place, orNothing(v))
	}
	return v.Record(), nil
}

// each visits the objects of a list that may be left out.
func each(place string, v rules.Value, visit func(place string, item rules.Values) error) error {
	if v.Given() && !v.IsList() {
		return fmt.Errorf("%s: expected a list in [ ], found %s", place, orNothing(v))
	}
	for i, item := range v.List() {
		place := fmt.Sprintf("%s[%d]", place, i)
		values, err := record(place, item)
		if err == nil {
			err = visit(place, values)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func only(place string, values rules.Values, known ...string) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(known, name) {
			return fmt.Errorf("%s: unknown field", strings.TrimPrefix(place+"."+name, "."))
		}
	}
	return nil
}
