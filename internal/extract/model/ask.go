package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"tierproof/internal/crawl/fetch"
)

const (
	answerTokens = 4096
	// reasoningTokens is the cap for a model whose reasoning has been seen to crowd out its answer.
	reasoningTokens = 16384
)

var (
	errCutOff       = errors.New("its answer was cut off")
	errOnlyReasoned = errors.New("it reasoned until its tokens or its context ran out, and gave no answer: " +
		"give it a longer context, turn its reasoning down at the server, or choose another model")
)

// outcome is what one request brought.
type outcome struct {
	// reply is JSON of the schema's form, and empty if err is set.
	reply []byte
	err   error
	// endpointFailed is set if the fault is the endpoint's, so that any other text would have failed too.
	endpointFailed bool
	retryAfter     time.Duration
	// crowdedOut is set where the answer is cut off or missing because reasoning took most of the cap.
	crowdedOut bool
	// tokens is what the server reported. free is set if it surely did no work.
	tokens int64
	free   bool
}

func (o outcome) costOr(unknown int64) int64 {
	switch {
	case o.free:
		return 0
	case o.tokens > 0:
		return min(o.tokens, math.MaxInt32)
	}
	return unknown
}

// tokenCap is the most that the next answer may take. It always leaves room for the question in a day's budget.
func (r *Reader) tokenCap() int64 {
	if r.reasons.Load() {
		return max(answerTokens, min(reasoningTokens, r.config.DailyTokens/4))
	}
	return answerTokens
}

// newerForm matches the refusal of a model that takes no temperature and has another name for its cap.
var newerForm = regexp.MustCompile(`max_completion_tokens|temperature`)

func (r *Reader) ask(ctx context.Context, q question, text string, tokenCap int64) outcome {
	ctx, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	request := chatRequest{
		Model:          r.config.Model,
		Messages:       []chatMessage{{"system", q.prompt}, {"user", text}},
		ResponseFormat: responseFormat{"json_schema", namedSchema{Name: "pricing", Strict: true, Schema: q.schema}},
	}
	if r.wantsNewerForm.Load() {
		request.MaxCompletionTokens = tokenCap
	} else {
		request.MaxTokens, request.Temperature = tokenCap, new(0.0)
	}
	response, err := r.config.complete(ctx, request)
	refusal, _ := errors.AsType[statusError](err)
	if request.Temperature != nil && refusal.status == http.StatusBadRequest && newerForm.MatchString(refusal.message) {
		request.MaxTokens, request.MaxCompletionTokens, request.Temperature = 0, tokenCap, nil
		response, err = r.config.complete(ctx, request)
		// Some servers also name the newer cap when a text is too long, so only an answer shows that the form was the cause.
		r.wantsNewerForm.Store(err == nil)
	}
	if err != nil {
		return r.failure(err)
	}
	return r.outcomeOf(response, tokenCap)
}

func (r *Reader) outcomeOf(response chatResponse, tokenCap int64) outcome {
	o := outcome{tokens: response.Usage.TotalTokens}
	choice := response.Choices[0]
	reasoning, answer := splitReasoning(choice.Message.Content)
	reasoning += choice.Message.Reasoning + choice.Message.ReasoningContent
	switch {
	case choice.Message.Refusal != "" || choice.FinishReason == "content_filter":
		o.err = errors.New(strings.TrimSuffix("it refused: "+r.config.safe(choice.Message.Refusal), ": "))
	case choice.FinishReason == "length" && answer == "":
		o.err, o.crowdedOut = errOnlyReasoned, true
	case choice.FinishReason == "length":
		o.err = errCutOff
		o.crowdedOut = len(reasoning) > len(answer) || response.Usage.Details.ReasoningTokens > tokenCap/2
	default:
		o.reply, o.err = replyIn(answer)
	}
	return o
}

// aboutSettings matches a 400 that any text would get. Some servers answer a bad key with one.
var aboutSettings = regexp.MustCompile(`(?i)api.?key|\bkey\b|authenticat|authori[sz]|credential|credit balance|response_format|json_schema`)

func (r *Reader) failure(err error) outcome {
	o := outcome{endpointFailed: true}
	refusal, refused := errors.AsType[statusError](err)
	unsent, _ := errors.AsType[*url.Error](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		o.err = fmt.Errorf("no answer came within %s", r.config.Timeout)
	case refused:
		o.err, o.free = refusal, refusal.status < http.StatusInternalServerError
		o.retryAfter, _ = fetch.RetryAfter(refusal.header, r.config.Now())
		// These may be about the one text, such as its being too long for the model.
		mayBeText := refusal.status == http.StatusBadRequest || refusal.status == http.StatusRequestEntityTooLarge
		o.endpointFailed = !mayBeText || aboutSettings.MatchString(refusal.message)
	case unsent != nil:
		dial, ok := errors.AsType[*net.OpError](err)
		o.err = errors.New("the endpoint cannot be reached: " + r.config.safe(unsent.Err.Error()))
		o.free = ok && dial.Op == "dial"
	default:
		o.err = errors.New(r.config.safe(err.Error()))
	}
	return o
}
