package site

import (
	"context"
	"maps"
	"net/http"
	"path"

	"tierproof/internal/listing/history"
	"tierproof/web/siteview"
)

// mountOnAnyDay is mountAccepting for a page or file that can also be asked for as it was on a past day.
// Its renderer must read values through the overview.
func (s *Site) mountOnAnyDay(pattern string, render renderer, understood func(parameter string) bool) {
	isFile := path.Ext(pattern) != ""
	withDay := func(name string) bool { return name == history.AtParameter || understood(name) }
	s.mountAccepting(pattern, onAnyDay(render, isFile), withDay)
}

func onAnyDay(render renderer, isFile bool) renderer {
	return func(ctx context.Context, v *visit) (reply, error) {
		day, objection := history.ReadAt(v.Query[history.AtParameter], v.Now)
		// The renderer sees only its own parameters. The page's links get the day from v.Past.
		v.Query = maps.Clone(v.Query)
		v.Query.Del(history.AtParameter)
		v.Past = siteview.Past{Offered: true, Day: day, Today: history.DayOf(v.Now)}
		switch {
		case objection != nil:
			return refuseDay(v, *objection, isFile), nil
		case day == 0:
			return render(ctx, v)
		}
		v.Overview.GoBack(day)
		v.Settings, v.Now = v.Overview.Settings, day.EndBy(v.Now)
		answer, err := render(ctx, v)
		if err != nil {
			return reply{}, err
		}
		answer.header.Set("X-Robots-Tag", "noindex")
		return answer, nil
	}
}

// onlyToday refuses a past day. If it were ignored, today's ranking would pass for that day's.
func onlyToday(render renderer, isFile bool) renderer {
	return func(ctx context.Context, v *visit) (reply, error) {
		typed := v.Query.Get(history.AtParameter)
		if typed == "" {
			return render(ctx, v)
		}
		v.Query = maps.Clone(v.Query)
		v.Query.Del(history.AtParameter)
		return refuseDay(v, history.Objection{Name: history.AtParameter, Typed: typed, Fault: history.NoPastRanking}, isFile), nil
	}
}

func refuseDay(v *visit, objection history.Objection, isFile bool) reply {
	if isFile {
		return text(v.Teller().Objection(objection) + "\n").withStatus(http.StatusBadRequest)
	}
	return html(siteview.NoSuchDay(v.Page, objection)).withStatus(http.StatusBadRequest)
}
