#include "app/cli/table.h"
#include "app/cli/verbs/verbs.h"
#include "core/report/inspection.h"
#include "core/report/piece_list.h"

namespace hexlens {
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

Result<Exit> runInspect(Invocation& call)
{
    if (!call.has("piece"))
        return call.wrongCall(Tr::tr("inspect needs --piece, with an id or a name."));
    const Result<OpenedGame> opened = call.open();
    const Result<const Entity*> entity =
        opened ? findPiece(opened->view, call.value("piece")) : fail(opened.error());
    TRY(entity);
    Inquiry inquiry;
    const Inspection inspection = inspect(PieceInPlay(opened->view.reading(inquiry), **entity));
    if (call.wantsJson())
        call.print(inspection.toJson(call.has("raw")));
    else
        call.print(inspectionText(inspection, call.has("raw")));
    call.warn(inquiry.diagnostics());
    return Exit::Success;
}

} // namespace

Verb inspectVerb()
{
    return {u"inspect"_s,
            Tr::tr("One piece's traits, with named fields, and its properties"),
            u"game.vsav --piece Grenadiers"_s,
            {{u"piece"_s, Tr::tr("The piece's id, or its name if no other has it."), u"ID"_s},
             {u"raw"_s, Tr::tr("Add each trait's type and state as text.")}},
            runInspect};
}

} // namespace hexlens
