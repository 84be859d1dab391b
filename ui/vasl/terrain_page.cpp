#include "core/vasl/boards/transformations.h"
#include "ui/vasl/board_pages.h"
#include "ui/widgets/controls.h"

#include <QPushButton>
#include <QTreeWidget>

namespace hexlens {
namespace {

QStringList rulesOf(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).toStringList();
}

void listTransformations(QTreeWidget& tree, const VaslBoard& board)
{
    tree.clear();
    QTreeWidgetItem* group = nullptr;
    for (const Transformation& choice : transformationsFor(board)) {
        if (group == nullptr || group->text(0) != choice.group)
            group = new QTreeWidgetItem(&tree, {choice.group});
        auto* item = new QTreeWidgetItem(group, {choice.title});
        item->setData(0, Qt::UserRole, choice.rules);
        item->setToolTip(0, plainToolTip(choice.rules.join(", "_L1)));
    }
}

void tickActiveTransformations(QTreeWidget& tree, const QStringList& active)
{
    for (QTreeWidgetItemIterator item(&tree, QTreeWidgetItemIterator::NoChildren); *item != nullptr; ++item) {
        const bool isOn =
            std::ranges::all_of(rulesOf(**item), [&](const QString& rule) { return active.contains(rule); });
        (*item)->setCheckState(0, isOn ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace

QWidget* terrainPage(BoardPlan& plan)
{
    auto* page = new QWidget;
    auto* tree = new QTreeWidget;
    auto* rules = new QLineEdit;
    auto* onAll = new QPushButton(Tr::tr("&Use on All Boards"));
    tree->setObjectName("transformations"_L1);
    tree->setAccessibleName(Tr::tr("Terrain transformations"));
    tree->setHeaderHidden(true);
    rules->setObjectName("rules"_L1);
    rules->setAccessibleName(Tr::tr("Rules in force"));
    rules->setPlaceholderText(Tr::tr("Tick transformations above, or type rules such as NoGrain, Winter"));
    onAll->setObjectName("rulesOnAll"_L1);
    onAll->setAutoDefault(false);
    auto* line = new QHBoxLayout;
    line->addWidget(rules, 1);
    line->addWidget(onAll);
    auto* column = new QVBoxLayout(page);
    column->addWidget(tree);
    column->addLayout(line);

    QObject::connect(tree, &QTreeWidget::itemChanged, page, [&plan](const QTreeWidgetItem* item) {
        plan.editCurrent([item](BoardChoice& choice) {
            if (item->checkState(0) == Qt::Checked)
                choice.rules += rulesOf(*item);
            else
                choice.rules.removeIf([item](const QString& rule) { return rulesOf(*item).contains(rule); });
            choice.rules.removeDuplicates();
        });
    });
    QObject::connect(rules, &QLineEdit::editingFinished, page, [rules, &plan] {
        static const QRegularExpression separator(uR"([,;\s]+)"_s);
        if (rules->isModified())
            plan.editCurrent([rules](BoardChoice& choice) {
                choice.rules = rules->text().split(separator, Qt::SkipEmptyParts);
            });
    });
    QObject::connect(onAll, &QPushButton::clicked, &plan, &BoardPlan::useRulesOnAllBoards);
    followPlan(plan, page, [tree, rules, listed = std::make_shared<QString>()](const VaslBoard& board) {
        const QSignalBlocker quiet(tree);
        if (std::exchange(*listed, board.choice.name) != board.choice.name)
            listTransformations(*tree, board);
        tickActiveTransformations(*tree, board.choice.rules);
        rules->setText(board.choice.rules.join(", "_L1));
    });
    return page;
}

} // namespace hexlens
