furball_part(replay USES scene session record sys)
