#include "core/render/fonts.h"

#include "core/base/text.h"

#include <algorithm>

namespace hexlens {

QFont moduleFont(const QString& family, int pixelSize, int style)
{
    const auto is = [&](QLatin1StringView logical) {
        return family.compare(logical, Qt::CaseInsensitive) == 0;
    };
    const QString sans = u"DejaVu Sans"_s;
    QFont font;
    if (is("Serif"_L1)) {
        font.setFamilies({u"DejaVu Serif"_s});
        font.setStyleHint(QFont::Serif);
    } else if (is("Monospaced"_L1) || is("DialogInput"_L1)) {
        font.setFamilies({u"DejaVu Sans Mono"_s});
        font.setStyleHint(QFont::Monospace);
    } else {
        font.setFamilies(is("Dialog"_L1) || is("SansSerif"_L1) || family.isEmpty()
                             ? QStringList{sans}
                             : QStringList{family, sans});
        font.setStyleHint(QFont::SansSerif);
    }
    constexpr int largest = 2000;
    font.setPixelSize(std::clamp(pixelSize, 1, largest));
    font.setBold((style & 1) != 0);
    font.setItalic((style & 2) != 0);
    font.setKerning(false);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace hexlens
