package platform

import "hirameki/ui/platform/czone"

func init() { Now = czone.Now }
