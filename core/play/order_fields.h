#pragma once

#include "core/base/json_fields.h"
#include "core/game/game_view.h"
#include "core/play/order_reader.h"

namespace hexlens {

/// Reads the fields of one order, and finds the pieces and places that they name.
class OrderFields : public JsonFields {
public:
    OrderFields(QJsonObject json, const GameView& view, Lookup lookup)
        : JsonFields(std::move(json)), m_view(&view), m_lookup(lookup)
    {
    }

    int neededNumber(const char* key);
    qsizetype neededChoice(const char* key, const QStringList& words);

    /// Also a whole stack, by its id.
    PieceId piece(const QString& idOrName);
    /// By one of the fields `piece`, `pieces`, `where` and `deck`.
    QList<PieceId> pieces();
    PieceId deck(const QString& name);
    /// Without `map`, it is on the map where the first piece is.
    Place place(const QList<PieceId>& pieces);
    /// So many pixels, `dx` and `dy`, from where the pieces lie together.
    Place placeFrom(const QList<PieceId>& pieces);
    MapIndex map();

private:
    void refuseAsNotFound(const QString& message, Lookup least = Lookup::Names);
    /// Null, with a fault, if there is none.
    const MapDefinition* mapFor(const PieceId& id, const QStringList& places);
    /// Each stack from the bottom up, so that a move keeps its order.
    QList<PieceId> search(const QString& words);

    const GameView* m_view;
    Lookup m_lookup;
};

} // namespace hexlens
