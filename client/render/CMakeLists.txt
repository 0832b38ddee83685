furball_part(render USES scene sys PACKAGES glew stb SDL2_ttf fontconfig fribidi)
