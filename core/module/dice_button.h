#pragma once

#include "core/base/xml.h"

#include <QStringList>

namespace hexlens {

/// What a dice button throws.
struct DiceThrow {
    int count;
    int sides;
    int addedToEach;
    int addedToTotal;
};

/// A button for numbered dice, or for dice with a text on each face.
struct DiceButton {
    enum class Kind : std::uint8_t { Plain, Internet, RandomText };
    /// Which dice count. The first three rules compare each die with `keepLimit`, and the last two
    /// keep that many dice.
    enum class Keep : std::uint8_t { All, AtLeast, AtMost, Exactly, Smallest, Largest };

    /// The parts of the throw that the player is asked for.
    struct Asks {
        bool count;
        bool sides;
        bool addedToEach;
        bool addedToTotal;
    };

    Kind kind;
    QString name;
    DiceThrow dice;
    bool prompts; ///< even if every part is locked
    Asks asks;
    Keep keep;
    int keepLimit;
    QString statedKeepLimit; ///< as reports quote it: empty if the module gives none
    bool sorts;
    bool reportsTotal; ///< in place of each die
    QString reportFormat;
    QStringList faceTexts;
    bool areTextsNumbers;

    /// None if the element is no such button.
    static std::optional<DiceButton> read(const Element& element);

    bool keepsByRank() const { return keep == Keep::Smallest || keep == Keep::Largest; }
    /// Whether a die is left out for its own value, whatever the others show.
    bool drops(int value) const;
    /// The dice that count, in the order in which they are reported.
    QList<int> kept(QList<int> values) const;
};

/// A button for dice whose faces are pictures.
struct SymbolicDiceButton {
    struct Face {
        QString text;
        int value = 0;
        QString image;
    };
    struct Die {
        QString name;
        QString format; ///< words the face that fell
        QList<Face> faces;
    };

    QString name;
    QString numberedName; ///< `SpecialDiceButton<n>`
    QList<Die> dice;
    bool reports;
    QString reportFormat;

    /// `index` counts the module's buttons of this kind.
    static SymbolicDiceButton read(const Element& element, qsizetype index);

    /// What commands call it. Older ones always use the numbered name.
    const QString& id() const { return name.isEmpty() ? numberedName : name; }
};

/// One of the buttons that VASL's own code adds.
struct VaslDiceButton {
    QString category; ///< such as `MC`
    bool hasTwoDice;
    QString hotkey;

    static QList<VaslDiceButton> all();

    /// The category, and then `DR` for two dice or `dr` for one.
    QString name() const { return category + (hasTwoDice ? " DR"_L1 : " dr"_L1); }
};

} // namespace hexlens
