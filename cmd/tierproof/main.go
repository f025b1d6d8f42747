// Command tierproof crawls vendors' pricing pages, queues what it reads for
// review, and serves the approved values with their evidence.
package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"tierproof/internal/crawl/fetch"
)

// commandLine lists the commands. Each has a method Run(context.Context, *app) error.
type commandLine struct {
	Config  config           `embed:""`
	Version kong.VersionFlag `help:"Print the version."`

	Serve    serveCommand    `cmd:"" help:"Run the site, the admin panel and the scheduler."`
	Demo     demoCommand     `cmd:"" help:"Run all of that on throwaway data and fictional vendors."`
	Catalog  catalogCommand  `cmd:"" help:"Import or export the products to follow."`
	Crawl    crawlCommand    `cmd:"" help:"Check sources now, due or not, and wait."`
	Backfill backfillCommand `cmd:"" help:"Read past pages from the web archive that TIERPROOF_ARCHIVE names."`
	Probe    probeCommand    `cmd:"" help:"Measure from Tokyo whether a site is served from Japan."`
	Rank     rankCommand     `cmd:"" help:"Recompute a ranking from its published inputs."`
	Verify   verifyCommand   `cmd:"" help:"Prove every published value again from the stored pages."`
	Backup   backupCommand   `cmd:"" help:"Write all of the data to a file, while the site keeps serving."`
	Restore  restoreCommand  `cmd:"" help:"Load a backup into an empty database."`
	User     userCommand     `cmd:"" help:"Manage the accounts of the admin panel."`
	Extract  extractCommand  `cmd:"" help:"Show what a page states, without saving anything."`
	Eval     evalCommand     `cmd:"" help:"Score the extractor on labelled pages, or on this site's decisions."`
	Fit      fitCommand      `cmd:"" help:"Fit the extractor's weights to labelled pages, and cross-validate them."`
}

// signalEcho is how long after a signal further ones are ignored. Supervisors such
// as timeout(1) signal the process and then its whole group, so one request arrives twice.
const signalEcho = time.Second

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a clean stop; a later one kills.
	context.AfterFunc(ctx, func() { time.AfterFunc(signalEcho, stop) })
	if err := run(ctx, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "tierproof:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	unsetEmptySettings()
	var line commandLine
	command, err := newParser(&line).Parse(args)
	if err != nil {
		return err
	}
	a, err := newApp(line.Config)
	if err != nil {
		return err
	}
	defer a.close()
	slog.SetDefault(a.log)
	command.BindTo(ctx, (*context.Context)(nil))
	return command.Run(a)
}

func newParser(line *commandLine) *kong.Kong {
	return kong.Must(line,
		kong.Name("tierproof"),
		kong.Description("Compare developer services' prices and free tiers, with a quote for every number."),
		kong.Vars{
			"version":       "tierproof " + version(),
			"host_delay":    fetch.DefaultHostDelay.String(),
			"fetch_timeout": fetch.DefaultTimeout.String(),
		},
		kong.Help(printHelp),
	)
}

// settingsInHelp are the few settings that a command's own help repeats.
var settingsInHelp = map[string][]string{
	"serve": {"listen", "probe-only"},
	"demo":  {"listen"},
}

// printHelp lists the settings, which all commands share, in the program's help and not in each command's.
func printHelp(options kong.HelpOptions, command *kong.Context) error {
	options.Compact = true
	if command.Selected() == nil {
		return kong.DefaultHelpPrinter(options, command)
	}
	shown := settingsInHelp[command.Command()]
	for _, flag := range command.Model.Flags {
		flag.Hidden = !slices.Contains(shown, flag.Name)
	}
	if err := kong.DefaultHelpPrinter(options, command); err != nil {
		return err
	}
	_, err := fmt.Fprintln(command.Stdout, "\nRun \"tierproof --help\" for the settings.")
	return err
}

// unsetEmptySettings lets NAME= mean the default, as container files expect.
func unsetEmptySettings() {
	for _, entry := range os.Environ() {
		if name, value, _ := strings.Cut(entry, "="); value == "" && strings.HasPrefix(name, "TIERPROOF_") {
			_ = os.Unsetenv(name)
		}
	}
}

// release is set by the Makefile through the linker.
var release string

func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "devel"
}
