furball_part(fleet USES link PACKAGES libcurl)
