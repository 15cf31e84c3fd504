import { call, finish } from "../../tests/model/server.ts";

const sum = (name: string, request: string, answer: string, buttons: string) => ({
  name: `calculator/${name}`,
  request,
  setUp: (place) => place.start(["galculator"]),
  isDone: async (place) => (await place.display()) === answer,
  script: [
    call("look"),
    ({ id }) => [...buttons.split(" ").map((button) => call("click", { target: id(button) })), finish(answer)],
  ],
});

export const calculatorTasks = [
  sum("add", "Work out 7 plus 8 on this calculator.", "15", "7 + 8 ="),
  sum("multiply", "Work out 23 times 47 on this calculator.", "1081", "2 3 * 4 7 ="),
  sum("root", "Have this calculator show the square root of 1369.", "37", "1 3 6 9 sqrt"),
  {
    ...sum("open-first", "Start the calculator and get it to divide 144 by 8.", "18", ""),
    setUp: undefined,
    script: [
      [call("open", { name: "calculator" }), ...[..."144/8="].map((target) => call("click", { target })), finish("18")],
    ],
  },
];
