#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/inspection.h"

namespace hexlens::operations {
namespace {

QString inspectionText(const Inspection& inspection, bool withRawText)
{
    QString text = printable(u"%1 (%2)  %3  %4"_s.arg(inspection.name, inspection.id.text(), inspection.map,
                                                      inspection.location))
                   + u'\n';
    for (qsizetype i = 0; i < inspection.traits.size(); ++i) {
        const InspectedTrait& trait = inspection.traits[i];
        const QString origin = trait.prototype.isEmpty()
                                   ? QString()
                                   : u"  [%1]"_s.arg(Tr::tr("prototype %1").arg(trait.prototype));
        text += u'\n'
                + printable(u"%1. %2  %3%4"_s.arg(QString::number(i), trait.title, trait.summary, origin))
                      .trimmed()
                + u'\n';
        QList<QStringList> rows;
        for (const Field& field : trait.state)
            rows.append({u"   "_s, Tr::tr("%1 (state)").arg(field.name), fieldText(field)});
        for (const Field& field : trait.type) {
            if (!field.value.isEmpty())
                rows.append({u"   "_s, field.name, fieldText(field)});
        }
        if (withRawText)
            rows += QList<QStringList>{{u"   "_s, Tr::tr("raw type"), trait.rawType},
                                       {u"   "_s, Tr::tr("raw state"), trait.rawState}};
        text += alignedTable(rows);
    }
    QList<QStringList> properties{{Tr::tr("PROPERTY"), Tr::tr("VALUE"), Tr::tr("FROM")}};
    for (const Property& property : inspection.properties)
        properties.append({property.name, property.value,
                           u"%1. %2"_s.arg(property.trait).arg(inspection.traits[property.trait].title)});
    return text + u'\n' + alignedTable(properties);
}

Result<Answer> runInspect(Call& call)
{
    if (!call.has("piece"))
        return call.wrongCall(Tr::tr("inspect needs --piece, with an id or a name."));
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const Result<const Entity*> entity = findPiece(opened->view, call.text("piece"));
    TRY(entity);
    Evaluation evaluation;
    const Inspection inspection = inspect(PieceInPlay(opened->view.asSeen(evaluation), **entity));
    Answer answer{inspectionText(inspection, call.has("raw")), inspection.toJson(call.has("raw"))};
    call.warn(evaluation.diagnostics());
    return answer;
}

} // namespace

Operation inspectOperation()
{
    return {.name = u"inspect"_s,
            .summary = Tr::tr("One piece's traits, with named fields, and its properties"),
            .parameters = {textParameter("piece", Tr::tr("The piece's id, or its name if no other has it."),
                                         u"ID"_s),
                           flagParameter("raw", Tr::tr("Add each trait's type and state as text."))},
            .run = runInspect,
            .verb = VerbForm{.example = u"game.vsav --piece Grenadiers"_s}};
}

} // namespace hexlens::operations
