#include "core/design/orders/design_orders.h"

#include "core/base/json.h"
#include "core/design/orders/editing.h"

namespace hexlens {
namespace {

struct DesignOrderForm {
    QLatin1StringView name;
    Result<void> (*run)(Editing& editing);
};

constexpr auto designOrderForms = std::to_array<DesignOrderForm>({
    {"set"_L1, design_order::set},
    {"add-trait"_L1, design_order::addTrait},
    {"delete-trait"_L1, design_order::deleteTrait},
    {"move-trait"_L1, design_order::moveTrait},
    {"add"_L1, design_order::add},
    {"clone"_L1, design_order::clone},
    {"move"_L1, design_order::move},
    {"delete"_L1, design_order::remove},
    {"rename"_L1, design_order::rename},
    {"import"_L1, design_order::importPieces},
    {"image"_L1, design_order::image},
    {"file"_L1, design_order::file},
    {"setup"_L1, design_order::setUp},
});

struct ReportPart {
    QLatin1StringView key;
    QList<EditReport::Line> EditReport::* lines;
};

constexpr auto reportParts = std::to_array<ReportPart>({{"changed"_L1, &EditReport::changed},
                                                        {"added"_L1, &EditReport::added},
                                                        {"removed"_L1, &EditReport::removed},
                                                        {"skipped"_L1, &EditReport::skipped},
                                                        {"unfollowed"_L1, &EditReport::unfollowed}});

} // namespace

void EditReport::append(const EditReport& other)
{
    for (const ReportPart& part : reportParts) {
        QSet<std::pair<QString, QString>> said;
        (this->*part.lines += other.*part.lines).removeIf([&](const Line& line) {
            const qsizetype before = said.size();
            said.insert({line.component, line.reason});
            return said.size() == before;
        });
    }
}

QJsonObject EditReport::toJson() const
{
    QJsonObject json;
    for (const ReportPart& part : reportParts) {
        QJsonArray rows;
        for (const Line& line : this->*part.lines)
            rows.append(
                QJsonObject{{"component"_L1, line.component}, {"reason"_L1, textOrNull(line.reason)}});
        json.insert(part.key, rows);
    }
    return json;
}

QString EditReport::text() const
{
    // In the order of `reportParts`.
    const QStringList headings{Tr::tr("Changed: %1"), Tr::tr("Added: %1"), Tr::tr("Removed: %1"),
                               Tr::tr("Skipped: %1"), Tr::tr("Not followed, so look at these yourself: %1")};
    QStringList told;
    for (qsizetype i = 0; i < headings.size(); ++i) {
        const QList<Line>& lines = this->*reportParts.at(i).lines;
        if (!lines.isEmpty())
            told.append(headings[i].arg(lines.size()));
        for (const Line& line : lines)
            told.append(line.reason.isEmpty() ? u"  %1"_s.arg(line.component)
                                              : u"  %1: %2"_s.arg(line.component, line.reason));
    }
    return told.isEmpty() ? Tr::tr("Nothing has changed.") : told.join(u'\n');
}

Result<Edited> applyDesignOrder(const Design& design, const QJsonValue& order)
{
    const QString name = order["do"_L1].toString().trimmed().toLower();
    if (name.isEmpty())
        return fail(Tr::tr("An order is an object whose \"do\" says what to do."));
    const std::span<const DesignOrderForm> forms(designOrderForms);
    const auto form = std::ranges::find(forms, name, &DesignOrderForm::name);
    if (form == forms.end()) {
        QStringList names;
        for (const DesignOrderForm& known : designOrderForms)
            names.append(known.name);
        return fail(Tr::tr("There is no order \"%1\" for modules. The orders are: %2.")
                        .arg(name, names.join(", "_L1)));
    }
    QJsonObject rest = order.toObject();
    rest.remove("do"_L1);
    Editing editing(design, rest);
    const bool isForced = editing.fields.flag("force");
    TRY(form->run(editing));

    Design next = design.with(editing.draft);
    followMoves(editing, next);
    if (!editing.draft.holdsTheSameAs(next.draft()))
        next = next.with(editing.draft);
    TRY(checkPiecesBuild(editing, next));
    if (!isForced)
        TRY(checkNothingBreaks(design, next));
    return Edited{next, editing.report(next), editing.added.value(0, ComponentId::None)};
}

} // namespace hexlens
