furball_part(meeting USES link)
