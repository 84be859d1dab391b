#pragma once

#include "core/game/game_view.h"

#include <QJsonObject>

namespace hexlens {

struct InspectedTrait {
    QString prefix;
    QString title;
    QString summary;   ///< what tells it from others of its kind: its name or menu text, and its value
    QString prototype; ///< that gave it, where the module still has the piece's slot
    QList<Field> type;
    QList<Field> state;
    QString rawType;
    QString rawState;
};

/// Why a piece looks and is named as it is.
struct Inspection {
    PieceId id;
    QString name;
    QString map;
    QString location;
    QList<InspectedTrait> traits; ///< outermost first
    QList<Property> properties;

    QJsonObject toJson(bool withRawText) const;
};

Inspection inspect(const PieceInPlay& piece);

/// The title of one of a catalogue entry's facts: `used_by` as "Used by".
QString factTitle(const QString& name);
/// The value for people: keys by their names, and lists without escapes.
QString fieldText(const Field& field);
/// The module's images that a trait can show.
QStringList imagesOf(const TraitType& trait);

} // namespace hexlens
