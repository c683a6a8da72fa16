// Font rasterising, audio decoding and rectangle packing: C that no tuning has looked at.
#include <stdio.h>
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>
#define STB_SPRINTF_IMPLEMENTATION
#include <stb/stb_sprintf.h>
#include <stb/stb_vorbis.h>

int main(void) {
  char text[32];
  stbsp_snprintf(text, sizeof text, "%.3f", 2.5);
  return puts(text) < 0;
}
