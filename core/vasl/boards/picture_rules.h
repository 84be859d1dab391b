#pragma once

#include "core/vasl/boards/table_values.h"

#include <QHash>
#include <QPoint>
#include <QStringList>

namespace hexlens {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// One of the exact colours in which boards are painted, and what it stands for.
struct BoardColour {
    QString name;
    Rgb rgb;
    QString terrain; ///< empty if unknown
    std::optional<int> level;
};

struct ColourRule {
    QString name;
    QList<std::pair<QString, QString>> swaps; ///< colours' names, from and to
};

/// Shows a pattern wherever the board has one of the colours.
struct UnderlayRule {
    QString name;
    QString pattern;
    QStringList colours;
};

struct ImageRule {
    struct Image {
        QString entry;
        QPoint corner;
    };

    QString name;
    QList<Image> images;
};

/// What terrain transformations do to a board's picture. The module, each board and each overlay
/// archive have such tables.
struct PictureRules {
    QList<BoardColour> colours{};
    QList<ColourRule> colourRules{};
    QList<UnderlayRule> underlays{};
    QList<ImageRule> imageRules{};

    static PictureRules read(const Element& table);

    /// These shared tables as a board's own amend them for the picture.
    PictureRules amendedBy(const PictureRules& board) const;
    bool knows(const QString& rule) const;
    /// Of two colours with one name, the last.
    std::optional<Rgb> colourNamed(const QString& name) const;
    /// All that the rules do to colours, as one table to apply once.
    QHash<Rgb, Rgb> recolouring(const QStringList& rules) const;
};

/// Reads three attributes of 0 to 255.
Rgb rgbOf(const Element& tag, const char* red, const char* green, const char* blue);

} // namespace hexlens
