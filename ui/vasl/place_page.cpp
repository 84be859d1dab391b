#include "ui/vasl/board_pages.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace hexlens {
namespace {

template <typename Widget>
Widget* named(const char* name, const QString& accessibleName, Widget* widget)
{
    widget->setObjectName(QLatin1StringView(name));
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// The first and last of a board's columns or rows to keep.
struct SpanFields {
    QComboBox* first;
    QComboBox* last;

    QLayout* row() const
    {
        auto* layout = new QHBoxLayout;
        layout->addWidget(first, 1);
        layout->addWidget(plainLabel(Tr::tr("to")));
        layout->addWidget(last, 1);
        return layout;
    }

    /// Each offers only what leaves some of the board. The board's own edge has no data.
    void show(std::pair<int, int> all, std::optional<int> keptFirst, std::optional<int> keptLast,
              int leastGap, QString (*nameOf)(int)) const
    {
        const auto fill = [&](QComboBox* box, int from, int to, int edge, std::optional<int> kept) {
            box->clear();
            for (int i = from; i <= to; ++i)
                box->addItem(nameOf(i), i == edge ? QVariant() : QVariant(i));
            box->setCurrentIndex(kept.value_or(edge) - from);
        };
        fill(first, all.first, keptLast.value_or(all.second) - leastGap, all.first, keptFirst);
        fill(last, keptFirst.value_or(all.first) + leastGap, all.second, all.second, keptLast);
    }
};

std::optional<int> limitIn(const QComboBox* box)
{
    return box->currentData().isValid() ? std::optional(box->currentData().toInt()) : std::nullopt;
}

void addCropFields(QFormLayout* form, BoardPlan& plan)
{
    const SpanFields columns{named("firstColumn", Tr::tr("First column"), new QComboBox),
                             named("lastColumn", Tr::tr("Last column"), new QComboBox)};
    const SpanFields rows{named("firstRow", Tr::tr("First row"), new QComboBox),
                          named("lastRow", Tr::tr("Last row"), new QComboBox)};
    auto* fullHexes = named("fullHexes", {}, new QCheckBox(Tr::tr("Keep &full hexes where columns are cut")));
    form->addRow(Tr::tr("Keep columns:"), columns.row());
    form->addRow(Tr::tr("Keep rows:"), rows.row());
    form->addRow(QString(), fullHexes);

    const auto crop = [=, &plan] {
        const CropLimits kept{limitIn(columns.first), limitIn(columns.last), limitIn(rows.first),
                              limitIn(rows.last), fullHexes->isChecked()};
        const QRect rectangle = kept.rectangle(*plan.current()->archive);
        plan.editCurrent([&](BoardChoice& choice) {
            choice.crop = rectangle;
            choice.hasFullHexes = kept.hasFullHexes && (kept.firstColumn || kept.lastColumn);
        });
    };
    for (const QComboBox* box : {columns.first, columns.last, rows.first, rows.last})
        QObject::connect(box, &QComboBox::activated, form, crop);
    QObject::connect(fullHexes, &QCheckBox::clicked, form, crop);
    followPlan(plan, form, [=](const VaslBoard& board) {
        const CropLimits kept = CropLimits::of(board.choice, *board.archive);
        const auto [first, last] = board.archive->cornerHexes();
        columns.show({first.column, last.column}, kept.firstColumn, kept.lastColumn, 1, HexLabel::columnName);
        rows.show({first.row, last.row}, kept.firstRow, kept.lastRow, 0,
                  [](int row) { return QString::number(row); });
        fullHexes->setEnabled(kept.firstColumn || kept.lastColumn);
        fullHexes->setChecked(kept.hasFullHexes);
    });
}

} // namespace

QWidget* placePage(BoardPlan& plan)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    auto* column = named("column", Tr::tr("Column"), new QSpinBox);
    auto* row = named("row", Tr::tr("Row"), new QSpinBox);
    auto* reversed = named("reversed", {}, new QCheckBox(Tr::tr("Flipped (&turned by 180°)")));
    auto* magnification = named("magnification", {}, new QDoubleSpinBox);
    column->setRange(1, 20);
    row->setRange(1, 20);
    magnification->setRange(0.1, 10);
    magnification->setSingleStep(0.5);
    magnification->setKeyboardTracking(false);
    auto* slot = new QHBoxLayout;
    slot->addWidget(column, 1);
    slot->addWidget(plainLabel(Tr::tr("row")));
    slot->addWidget(row, 1);
    form->addRow(Tr::tr("Lies in column:"), slot);
    form->addRow(QString(), reversed);
    addCropFields(form, plan);
    form->addRow(Tr::tr("&Magnification:"), magnification);

    const auto place = [=, &plan] {
        plan.editCurrent([&](BoardChoice& choice) {
            choice.slot = {column->value() - 1, row->value() - 1};
            choice.isReversed = reversed->isChecked();
            choice.magnification = magnification->value();
        });
    };
    QObject::connect(column, &QSpinBox::valueChanged, page, place);
    QObject::connect(row, &QSpinBox::valueChanged, page, place);
    QObject::connect(reversed, &QCheckBox::clicked, page, place);
    QObject::connect(magnification, &QDoubleSpinBox::valueChanged, page, place);
    followPlan(plan, page, [=](const VaslBoard& board) {
        const std::array quiet{QSignalBlocker(column), QSignalBlocker(row), QSignalBlocker(magnification)};
        column->setValue(board.choice.slot.x() + 1);
        row->setValue(board.choice.slot.y() + 1);
        reversed->setChecked(board.choice.isReversed);
        magnification->setValue(board.choice.magnification);
    });
    return page;
}

} // namespace hexlens
