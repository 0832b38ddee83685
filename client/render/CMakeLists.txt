furball_part(render USES scene settings sys PACKAGES glew stb SDL2_ttf fontconfig fribidi)
