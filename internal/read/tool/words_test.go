package tool

import (
	"testing"

	"github.com/negotiation-gate/gate/internal/lang"
)

func TestANameIsReadByItsVerbWhereverThatStands(t *testing.T) {
	for name, want := range map[string]deed{
		"compute_disk_create": changes, "search_index_update": changes, "list_item_add": changes, "scan_job_cancel": disrupts,
		"compute_disk_list": reads, "get_delete_marker": reads, "list_deploy_keys": reads, "run_saved_query": reads,
		"get_and_delete": destroys, "resize_volume": changes, "retry_build": changes,
		"create_draft": drafts, "update_merge_request_draft_status": changes, "create_draft_release": publishes,
	} {
		if got := deedOf(lang.SplitName(name)); got != want {
			t.Errorf("%s is deed %d, want %d", name, got, want)
		}
	}
}
