// VASL's dice, whose reports its own program reads to draw them.
#include "core/play/automation/automation.h"
#include "core/play/automation/buttons.h"

namespace hexlens {
namespace {

/// `Axis`, `Allied` or `Axis/Allied` and then the word, for the sides that pass the test.
template <typename Test>
QStringList noticeFor(const ScenarioInfo& info, QLatin1StringView word, Test test)
{
    QStringList sides;
    if (test(info.axis))
        sides.append(u"Axis"_s);
    if (test(info.allied))
        sides.append(u"Allied"_s);
    return sides.isEmpty() ? sides : QStringList{sides.join(u'/') + u' ' + word};
}

QStringList noticesOf(const ScenarioInfo& info, const QString& category, int coloured, int white)
{
    const int total = coloured + white;
    QStringList notices;
    if (category != "TK"_L1 && category != "CC"_L1 && category != "Rally"_L1)
        notices += noticeFor(info, "SAN"_L1, [&](const ScenarioInfo::Side& side) {
            return side.sniperNumber == QString::number(total);
        });
    if (category == "TC"_L1) // B28.9
        notices += noticeFor(info, "Booby Trap"_L1, [&](const ScenarioInfo::Side& side) {
            return (total >= 11 && side.boobyTraps == u'A') || (total == 11 && side.boobyTraps == u'B')
                   || (total == 12 && side.boobyTraps == u'C');
        });
    if (category == "TH"_L1) // C3.9
        notices.append(coloured < white ? u"Turret"_s : u"Hull"_s);
    return notices;
}

/// F11.7 halves the die, and rounds it up in moderate and in extremely heavy dust.
int dustModifier(const QString& level, int die)
{
    return (die + (level == "MODERATE"_L1 || level == "EXTREMELY_HEAVY"_L1 ? 1 : 0)) / 2;
}

} // namespace

void rollDice(Automation& play, const VaslDiceButton& button)
{
    const auto rollDie = [&] { return play.draft().roll(6) + 1; };
    const int first = rollDie();
    QString dice = QString::number(first);
    QString dust;
    QStringList notices;
    if (button.hasTwoDice) {
        const int second = rollDie();
        dice += u",%1"_s.arg(second);
        notices =
            noticesOf(play.state().vasl.scenario.value_or(ScenarioInfo{}), button.category, first, second);
        if (play.state().moduleProperty(u"DustShaderVisibility"_s) == "true"_L1
            && QStringList{u"IFT"_s, u"TH"_s, u"MC"_s}.contains(button.category)) {
            const int third = rollDie();
            dice += u",%1"_s.arg(third);
            dust = u" - total with dust: %1  "_s.arg(
                first + second + dustModifier(play.state().moduleProperty(u"DustShaderLevel"_s), third));
        }
    }
    play.chat(u"*** (%1) %2 ***%3   <%4>      %5"_s
                  .arg(button.name(), dice, dust, play.player().name, notices.join("    "_L1))
                  .trimmed());
}

} // namespace hexlens
