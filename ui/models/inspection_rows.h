#pragma once

#include "core/play/hand/editable_fields.h"
#include "core/queries/inspection.h"
#include "ui/models/piece_conditions.h"
#include "ui/models/row_model.h"

namespace hexlens {

/// Turns an inspection into the inspector's two trees.
struct InspectionRows {
    const Inspection* inspection;
    const PieceInPlay* piece;
    QList<EditableField> editable; ///< none for a piece of the module
    std::shared_ptr<ImageStore> images;
    std::function<void(const EditableField& field, const QString& value)> setField;
    std::function<void(const QString& name, const QString& value)> setStored;
    QList<PieceCondition> conditions{};

    /// From the outermost inwards.
    std::vector<Row> traitRows(bool showsRawText) const;
    /// What shows and can be changed comes first, and the traits that only automate are folded into one row.
    std::vector<Row> playersTraitRows(bool showsRawText) const;
    std::vector<Row> propertyRows() const;

private:
    Row traitRow(qsizetype index, bool showsRawText) const;
    std::shared_ptr<const CellEditor> editorFor(const EditableField& field) const;
};

} // namespace hexlens
