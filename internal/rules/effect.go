package rules

// TimeLeft says how long an effect has to run: in rounds while that is a handy number, else in time.
func (f *Fight) TimeLeft(effect Effect) string {
	const mostRounds = 30
	length := f.Game.RoundSeconds()
	switch rounds := (effect.Seconds + length - 1) / length; {
	case f.Camp || rounds > mostRounds:
		return Seconds(effect.Seconds).String()
	case rounds == 1:
		return "ends this round"
	default:
		return Count(rounds, "round")
	}
}
