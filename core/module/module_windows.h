#pragma once

#include "core/base/xml.h"

namespace hexlens {

/// A part of a chart window or a palette.
struct WindowPart {
    enum class Kind : std::uint8_t {
        Tabs,
        List,  ///< shows one of its parts, which a list chooses
        Panel, ///< shows all of its parts
        Picture,
        Page,
        Map,
        Piece,
    };

    Kind kind = Kind::Panel;
    QString name{};
    QString file{};                   ///< of a picture or a page
    const Element* element = nullptr; ///< the map, or the piece's slot
    int columns = 0;                  ///< of a panel; 0 for as many as it has parts
    std::vector<WindowPart> parts{};

    /// The slots of all pieces at or below it.
    QList<const Element*> pieces() const;
};

/// The button by which a module opens one of its windows.
struct WindowButton {
    QString name;
    QString text; ///< by which the module's menus name it
    QString tooltip;
    QString icon;
    QString hotkey;

    static WindowButton read(const Element& element);
};

/// A list of the pieces in the game, in groups.
struct Inventory {
    enum class Order : std::uint8_t { AsFound, Alphabet, Length, Number };

    QString filter;
    QStringList groupBy; ///< properties, the outermost group first
    QString groupFormat;
    QString pieceFormat;
    QString sortFormat;
    Order order;
    bool showsPieces;
    bool drawsPictures;
    QStringList sides; ///< that may open it; all, if there is none

    static Inventory read(const Element& element);
};

struct ModuleWindow {
    enum class Kind : std::uint8_t { Charts, Palette, Inventory };

    Kind kind;
    WindowButton button;
    WindowPart content{};
    std::optional<Inventory> inventory{};

    /// In the order of the build file. Palettes that the module hides are left out.
    static QList<ModuleWindow> allOf(const Element& root);
};

/// An entry of the module's Help menu.
struct HelpEntry {
    enum class Kind : std::uint8_t { Page, Pdf, Picture };

    Kind kind;
    QString title;
    QString file;

    static std::optional<HelpEntry> read(const Element& element);
    static QList<HelpEntry> allOf(const Element& root);
};

} // namespace hexlens
