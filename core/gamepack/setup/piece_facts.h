#pragma once

#include "core/queries/catalog.h"

namespace hexlens::pack {

/// The names and values by which a pack can point to a module's pieces.
struct PieceVocabulary {
    QStringList properties;
    /// Of `name`, `gpid`, `image` and the markers, which never change in play.
    QMap<QString, QStringList> fixedValues;

    static PieceVocabulary of(const Catalog& catalog);
    /// The value as the module spells it. Fails if the property is fixed and no piece has the value.
    Result<QString> spelt(const QString& property, const QString& value) const;
};

struct PieceGroup {
    QString name;
    QList<const CatalogPiece*> pieces;
};

/// By the one or two markers that sort the pieces best, or else by their palettes. Where a piece starts
/// is left out, since that can be a player's secret.
QList<PieceGroup> groupPieces(const Catalog& catalog);

QJsonObject pieceFacts(const Catalog& catalog, const CatalogPiece& piece);
/// The layers that prototypes give. A piece's own are among its facts.
QJsonArray sharedLayerFacts(const Catalog& catalog);
QJsonObject markerFacts(const PieceVocabulary& vocabulary);

} // namespace hexlens::pack
