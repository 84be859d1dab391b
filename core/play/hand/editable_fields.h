#pragma once

#include "core/game/game_view.h"

#include <limits>

namespace hexlens {

/// What values a field or a global property takes, and which editor fits it.
struct ValueRule {
    enum class Editor : std::uint8_t {
        Flag,   ///< `true` or `false`
        Number, ///< whole, from `least` to `most`
        Level,  ///< one of `choices`, which have pictures. A negative level is switched off
        Facing, ///< one of `choices`
        Angle,  ///< degrees anticlockwise, as VASSAL stores them
        Text,
        Owner, ///< one of `choices`
        Raw,   ///< the whole state of a trait that we do not know
    };

    struct Choice {
        QString value;
        QString text;
        QString image{};
        QString word{}; ///< what orders call it, if the text is translated
    };

    Editor editor = Editor::Text;
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();
    QList<Choice> choices{};

    /// The value as it is stored. A choice may be given by its text.
    Result<QString> accept(const QString& value) const;
};

struct EditableField {
    qsizetype trait;
    QString field; ///< as `Fields::described` names it; `state` for raw text
    QString name;  ///< what the module calls the layer, property or marker; may be empty
    QString value;
    ValueRule rule;
    QString title{};        ///< of the field, for people
    qsizetype position = 0; ///< among the state's values

    /// Its name, or else its trait's untranslated title: for orders and logs.
    QString plainName(const Piece& piece) const;
};

/// What the viewer may change in a piece of their view, outermost trait first.
QList<EditableField> editableFields(const GameView& view, const Entity& piece);

/// None if the property is not the viewer's to change, such as a die roll or a closed map's.
std::optional<ValueRule> globalRule(const GameView& view, PropertyIndex index);

} // namespace hexlens
