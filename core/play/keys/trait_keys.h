#pragma once

#include "core/play/automation/automation.h"

/// What each trait does with a key: the third table, beside the trait registry and the painters. Each file of
/// this folder gives a family's `KeyRow`s. A row reads a trait's type once, into `TraitKeys`: a `Binding` for
/// each key and menu entry. `sendKey` runs the bindings that match, and `commandsOf` lists them. Both hand a
/// binding its trait as an `Actor`.
namespace hexlens {

struct Binding;

/// One trait of one piece, as a key reaches it or a menu is made.
struct Actor {
    Automation& play;
    Handle piece;
    qsizetype index;
    const TraitType& trait;
    Key key{};
    int detail = 0; ///< of the binding

    const Fields& type() const { return trait.fields(); }
    Asker asker() const { return {piece}; }
    Place place() const { return play.placeOf(piece); }
    QString state() const { return QString::fromUtf8(play.entity(piece).piece.states[index]); }
    void setState(const QString& state) const { play.setState(piece, index, state); }
    /// The result of a field that holds a format.
    QString text(const FormatField& field) const { return play.text(asker(), type().text(field)); }
    int number(const FormatField& field) const { return play.number(asker(), type().text(field)); }
    /// For messages. It names the trait only if the player may see it.
    QString title() const;
};

/// An entry of a piece's menu, before submenus and doubles are sorted out.
struct MenuCommand {
    enum class Kind : std::uint8_t { Command, Submenu, Separator };

    QString text;
    Key key{};
    bool isEnabled = true;
    Kind kind = Kind::Command;
    QStringList entries{}; ///< of a submenu
    Locals place{};        ///< of a multi-location command
};

struct Binding {
    using Act = void (*)(const Actor& self);
    using Test = bool (*)(const Actor& self);

    /// Never translated, even where it is ours: submenus, reports and orders go by it.
    QString menu;
    Key key;
    Act act;
    bool isListed;
    int detail = 0;
    bool needsMap = false;    ///< off the maps it is greyed, and its key does nothing
    Test isEnabled = nullptr; ///< only greys it
};

struct TraitKeys {
    QList<Binding> bindings;
    bool actsOnEveryMatch = false; ///< and not only on the first
    bool actsOnWayBack = false;    ///< after the traits inside it
    /// Whether the key is kept from the traits inside.
    Binding::Test stops = nullptr;
    /// Changes the entries of the traits inside, or puts its own in front.
    void (*shapeMenu)(const Actor& self, QList<MenuCommand>& inner) = nullptr;
    QList<Key> watched; ///< for `stops` and `shapeMenu`

    static TraitKeys of(const TraitType& trait);

    /// It is listed if it has both a text and a key.
    Binding& bind(const QString& menu, const Key& key, Binding::Act act, int detail = 0);
    /// Binds the menu text and the key that these fields of the type hold.
    Binding& bind(const Fields& type, const TextField& menu, const KeyField& key, Binding::Act act,
                  int detail = 0);
    /// Binds a key that has no entry in the menu.
    Binding& bind(const Fields& type, const KeyField& key, Binding::Act act, int detail = 0);
};

struct KeyRow {
    QLatin1StringView prefix;
    void (*bind)(const Fields& type, TraitKeys& keys);
};

QList<KeyRow> layerKeys();
QList<KeyRow> linkKeys();
QList<KeyRow> markKeys();
QList<KeyRow> menuKeys();
QList<KeyRow> movingKeys();
QList<KeyRow> placingKeys();
QList<KeyRow> propertyKeys();
QList<KeyRow> rotationKeys();
QList<KeyRow> secretKeys();
QList<KeyRow> signalKeys();
QList<KeyRow> vaslKeys();

/// Sends a key through a piece's traits, from the outermost inwards.
void sendKey(Automation& play, Handle piece, const Key& key);
/// The entries of all the traits, the outer ones first.
QList<MenuCommand> commandsOf(Automation& play, Handle piece);

} // namespace hexlens
