furball_part(store USES career PACKAGES sqlite3)
