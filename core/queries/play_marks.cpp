#include "core/queries/play_marks.h"

#include "core/queries/chat.h"

#include <QRegularExpression>

#include <ranges>

namespace hexlens {

QString PhaseMark::toText() const
{
    return (goesOn ? u"Turn %1, still in the phase %2"_s : u"Turn %1, now in the phase %2"_s)
        .arg(QString::number(turn), phase);
}

std::optional<PhaseMark> PhaseMark::in(const StepOutcome& outcome)
{
    static const QRegularExpression form(uR"(: Turn (\d{1,6}), (now|still) in the phase (.+)$)"_s);
    for (const QString& line : outcome.chat | std::views::reverse | std::views::filter(isTypedReport)) {
        if (const QRegularExpressionMatch parts = form.match(withoutMarkup(line)); parts.hasMatch())
            return PhaseMark{parts.captured(1).toInt(), parts.captured(3), parts.captured(2) == "still"_L1};
    }
    return std::nullopt;
}

std::optional<PhaseMark> PhaseMark::at(const Timeline& timeline, qsizetype step)
{
    for (qsizetype earlier = step; earlier > 0; --earlier) {
        const Moment& moment = timeline[earlier];
        if (std::optional<PhaseMark> mark = in(moment.outcome);
            mark && moment.undoPartner.value_or(step + 1) > step)
            return mark;
    }
    return std::nullopt;
}

QStringList moveKindWords()
{
    return {u"move"_s, u"retreat"_s, u"advance"_s};
}

QString announcementOf(MoveKind kind)
{
    return kind == MoveKind::Retreat ? u"The next move is a retreat."_s
                                     : u"The next move is an advance after combat."_s;
}

MoveKind moveAnnouncedIn(const StepOutcome& outcome)
{
    for (const QString& line : outcome.chat | std::views::filter(isTypedReport)) {
        for (const MoveKind kind : {MoveKind::Retreat, MoveKind::Advance}) {
            if (line.endsWith(announcementOf(kind)))
                return kind;
        }
    }
    return MoveKind::Move;
}

} // namespace hexlens
