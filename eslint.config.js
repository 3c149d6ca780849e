import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const ENGINE_DEPENDENT_MATHS = [
  ...[
    'sin',
    'cos',
    'tan',
    'asin',
    'acos',
    'atan',
    'atan2',
    'sinh',
    'cosh',
    'tanh',
    'asinh',
    'acosh',
    'atanh',
  ],
  ...['exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'pow', 'cbrt', 'hypot', 'random'],
];
const message = 'This differs between engines or between runs. Use the version in src/sim.';

export default defineConfig(
  { ignores: ['dist', 'build', 'scratch', 'test-results', 'src/locales/generated'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}', 'workers/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      eqeqeq: 'error',
    },
  },
  {
    files: [
      'src/{sim,engine}/**',
      'src/games/*/{rules,bots,content,migrations}/**',
      'src/games/*/{game,protocol*}.ts',
    ],
    rules: {
      'no-restricted-properties': [
        'error',
        ...ENGINE_DEPENDENT_MATHS.map((property) => ({ object: 'Math', property, message })),
      ],
      'no-restricted-globals': ['error', { name: 'Date', message }, { name: 'performance', message }],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message }],
    },
  },
);
