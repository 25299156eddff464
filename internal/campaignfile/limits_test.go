package campaignfile_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"stagger/internal/campaignfile"
)

// grown is the fixture with more before its line 38. Its second line has a fault that only the check
// of the records finds, so a limit that is named was found before any record was checked.
func grown(more string) string {
	return string(pack(strings.Replace(edited(38, `{"entry"`, more+`{"entry"`), `"adnd"`, `"traveller"`, 1)))
}

func TestALimitIsReachedOrPassedBeforeAnyRecordIsChecked(t *testing.T) {
	t.Parallel()
	var files []badFile
	for _, limit := range []struct {
		line string
		room int // beside what the fixture has
		want string
	}{
		{`{"hold":{}}`, 1_000_000 - 39, "more than 1000000 records"},
		{`{ "Fight": {} }`, 10_000 - 3, "more than 10000 fights"},
		{`{"entry":{}}`, 50_000 - 3, "more than 50000 entries"},
		{`{"creature":{"sheet":{"name":"Rat"}}}` + "\n" + `{"creature":{"sheet":{}}}`, 5000 - 1, "more than 5000 sheets"},
		{"", 3_000_000 - 41, "more than 3000000 lines"},
	} {
		files = append(files,
			badFile{grown(strings.Repeat(limit.line+"\n", limit.room)), "“traveller”"},
			badFile{grown(strings.Repeat(limit.line+"\n", limit.room+1)), limit.want})
	}
	wantRefused(t, files)
}

func TestALineThatIsTooLargeIsRefused(t *testing.T) {
	t.Parallel()
	wantRefused(t, []badFile{
		{grown(strings.Repeat("x", 32<<20)), "Line 38: it is longer than 32 MB"},
		{grown(strings.Repeat("{}", 200_000)), "Line 38: it holds more than 200000 lists and objects"},
		{grown(strings.Repeat("1,", 2_000_000)), "or 2000000 values"},
	})
}

func TestAFileThatIsTooLargeIsRefused(t *testing.T) {
	t.Parallel()
	start := bytes.NewReader(make([]byte, 1<<20)) // no more than this is read of either
	for size, want := range map[int64]string{1<<30 + 1: "larger than 1024 MB", 1 << 30: "not a campaign file"} {
		if _, err := campaignfile.Check(t.Context(), io.NewSectionReader(start, 0, size), campaignfile.Server{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d bytes: %v, want %q", size, err, want)
		}
	}
}

// Gzip joins its members, so one of 4 MB is packed once and repeated.
func TestAFileThatUnpacksToTooMuchIsRefused(t *testing.T) {
	t.Parallel()
	start, member := string(pack(without(41))), string(pack(strings.Repeat(" ", 4<<20)+"\n"))
	wantRefused(t, []badFile{
		{start + strings.Repeat(member, 15), "cut short"},
		{start + strings.Repeat(member, 16), "more than 500 times its size"},
	})
}
