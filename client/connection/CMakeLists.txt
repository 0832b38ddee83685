furball_part(connection USES $<TARGET_NAME_IF_EXISTS:session> link)
