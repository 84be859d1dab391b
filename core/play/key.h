#pragma once

#include <QList>
#include <QString>

namespace hexlens {

/// A key command: a key on the keyboard, by Java's numbers, or one that has only a name.
struct Key {
    static constexpr int shift = 1;
    static constexpr int control = 2;
    static constexpr int meta = 4;
    static constexpr int alt = 8;

    int code = 0;
    int modifiers = 0;
    QString name{};

    /// As a module stores it: `70,130`, `57344,0,Flip` or a letter.
    static Key parse(const QString& text);
    static QList<Key> parseList(const QString& text);
    /// The first of the letters, with Java's modifier bits.
    static Key ofLetter(const QString& letters, int javaModifiers = control);
    /// As a player writes it: `Ctrl+F`. What is no key on the keyboard is taken for a name.
    static Key typed(const QString& text);

    bool isNull() const { return code == 0 && name.isEmpty(); }
    bool matches(const Key& other) const { return !isNull() && *this == other; }
    /// Such as "Ctrl+F", or the name.
    QString text() const;

    bool operator==(const Key&) const = default;
};

} // namespace hexlens
