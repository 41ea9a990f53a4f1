package cli

import (
	"github.com/spf13/cobra"

	"github.com/make24/make24/internal/locale"
)

func (a *program) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	cmd := a.command("completion", locale.CompletionHelp, "completion bash > ~/.make24.bash", "completion fish | source")
	cmd.ValidArgsFunction = cobra.FixedCompletions(shells, cobra.ShellCompDirectiveNoFileComp)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch root := cmd.Root(); joinWords(args) {
		case "bash":
			return root.GenBashCompletionV2(a.out, true)
		case "zsh":
			return root.GenZshCompletion(a.out)
		case "fish":
			return root.GenFishCompletion(a.out, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(a.out)
		}
		return wantOneOf(shells)
	}
	return cmd
}
