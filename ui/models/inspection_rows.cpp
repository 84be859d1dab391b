#include "ui/models/inspection_rows.h"

#include "core/codec/sequence.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/layer.h"
#include "ui/models/value_editors.h"

namespace hexlens {
namespace {

Row fieldRow(const Field& field)
{
    Row row{{field.title(), fieldText(field)}};
    if (field.type == FieldType::Image && !field.value.isEmpty())
        row.figure = imageFigure(field.value);
    for (const QString& image : field.type == FieldType::ImageList ? splitList(field.value) : QStringList())
        row.children.push_back(
            {.cells = {QString::number(row.children.size() + 1), image}, .figure = imageFigure(image)});
    return row;
}

QString shownImage(const TraitInPlay& trait)
{
    const auto* layer = trait.type().as<Layer>();
    if (!layer)
        return imagesOf(trait.type()).value(0);
    const Layer::Level* level = layer->shownLevel(trait);
    return level ? level->image : QString();
}

QString choiceText(const EditableField& field)
{
    const auto choice = std::ranges::find(field.rule.choices, field.value, &ValueRule::Choice::value);
    return choice == field.rule.choices.end() ? QString() : choice->text;
}

} // namespace

std::shared_ptr<const CellEditor> InspectionRows::editorFor(const EditableField& field) const
{
    return valueEditor(field.rule, field.value, images,
                       [set = setField, field](const QString& value) { set(field, value); });
}

Row InspectionRows::traitRow(qsizetype index, bool showsRawText) const
{
    const InspectedTrait& trait = inspection->traits[index];
    Row row{.cells = {trait.title, trait.summary}, .key = u"%1 %2"_s.arg(trait.prefix).arg(index)};
    if (const QString image = shownImage({*piece, index}); !image.isEmpty())
        row.figure = imageFigure(image);

    for (const Field& field : trait.state)
        row.children.emplace_back(fieldRow(field)).key = field.name;
    int editors = 0;
    for (const EditableField& field : editable) {
        if (field.trait != index)
            continue;
        const auto listed = std::ranges::find(row.children, field.field, &Row::key);
        Row& child = listed != row.children.end()
                         ? *listed
                         : row.children.emplace_back(Row{{field.title, field.value}, field.field});
        child.cells[0] = piece->piece().trait(index).is(field::marker) ? field.name : child.cells[0];
        child.cells[1] = choiceText(field).isEmpty() ? child.cells[1] : choiceText(field);
        child.editor = editorFor(field);
        row.editor = ++editors == 1 ? child.editor : nullptr; // with one field, it need not be opened
    }
    for (Row& state : row.children)
        state.emphasis = Row::Emphasis::Strong;

    if (!trait.prototype.isEmpty())
        row.children.push_back({{Tr::tr("From prototype"), trait.prototype}});
    for (const Field& field : trait.type) {
        if (!field.value.isEmpty())
            row.children.emplace_back(fieldRow(field)).key = "type "_L1 + field.name;
    }
    if (showsRawText)
        row.children.insert(row.children.begin(), {Row{{Tr::tr("Raw type"), trait.rawType}},
                                                   Row{{Tr::tr("Raw state"), trait.rawState}}});
    row.emphasis = trait.state.isEmpty() ? Row::Emphasis::Faint : Row::Emphasis::Normal;
    return row;
}

std::vector<Row> InspectionRows::traitRows(bool showsRawText) const
{
    std::vector<Row> rows;
    rows.reserve(inspection->traits.size());
    for (qsizetype i = 0; i < inspection->traits.size(); ++i)
        rows.push_back(traitRow(i, showsRawText));
    return rows;
}

std::vector<Row> InspectionRows::playersTraitRows(bool showsRawText) const
{
    std::vector<Row> rows;
    QSet<qsizetype> listed;
    for (const PieceCondition& condition : conditions) {
        rows.push_back(traitRow(condition.field.trait, showsRawText));
        listed.insert(condition.field.trait);
    }
    std::vector<Row> automation;
    for (qsizetype i = 0; i < inspection->traits.size(); ++i) {
        const TraitType& type = piece->piece().trait(i);
        const bool tellsOfPiece = !type.isKnown() || type.is(field::marker)
                                  || i + 1 == inspection->traits.size()
                                  || (!type.kind().isQuiet && !inspection->traits[i].state.isEmpty());
        if (!listed.contains(i))
            (tellsOfPiece ? rows : automation).push_back(traitRow(i, showsRawText));
    }
    if (!automation.empty())
        rows.push_back(
            {{Tr::tr("Commands and automation"), Tr::tr("%n trait(s)", nullptr, toInt(automation.size()))},
             u"automation"_s,
             std::move(automation),
             Row::Emphasis::Strong});
    return rows;
}

std::vector<Row> InspectionRows::propertyRows() const
{
    const QStringList stored = piece->entity().isPiece() ? piece->basicState().rest() : QStringList();
    std::vector<Row> rows;
    for (const Property& property : inspection->properties) {
        const InspectedTrait& source = inspection->traits[property.trait];
        Row row{.cells = {property.name,
                          source.prototype.isEmpty() ? source.title
                                                     : u"%1 (%2)"_s.arg(source.title, source.prototype),
                          property.value}};
        const auto field = std::ranges::find_if(editable, [&](const EditableField& candidate) {
            return candidate.trait == property.trait && candidate.name == property.name;
        });
        const bool isStored =
            property.trait + 1 == inspection->traits.size() && stored.indexOf(property.name) % 2 == 0;
        if (field != editable.end())
            row.editor = editorFor(*field);
        else if (isStored && setStored)
            row.editor = valueEditor(
                {}, property.value, images,
                [set = setStored, name = property.name](const QString& value) { set(name, value); });
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace hexlens
